import os

import pytest
from hypothesis import HealthCheck, settings

import buzzdeck  # noqa: F401  (makes the device code importable)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("BUZZDECK_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, as the browser's and the window's tests mostly wait."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """The longest tests start first, or the other workers would end up waiting for them."""
    items.sort(key=lambda item: item.path.name not in ("test_evening.py", "test_parties.py"))

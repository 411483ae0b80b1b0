import gc
import hashlib
import os
import pickle

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from buzzdeck.maker import welding  # importing buzzdeck also makes the device code importable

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


@pytest.fixture(scope="session", autouse=True)
def weld_once(tmp_path_factory):
    """The same source and setting always weld alike, so the workers of one run share the result."""
    folder, weld = tmp_path_factory.getbasetemp(), welding.weld
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent

    def shared(*inputs):
        kept = folder / f"weld-{hashlib.sha256(pickle.dumps(inputs)).hexdigest()}"
        with FileLock(kept.with_suffix(".lock")):
            if not kept.exists():
                kept.write_bytes(pickle.dumps(weld(*inputs)))
            return pickle.loads(kept.read_bytes())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(welding, "weld", shared)
        yield


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, as the browser's and the window's tests mostly wait."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """The longest tests start first, or the other workers would end up waiting for them.

    Each worker begins with an equal run of the list, so the evening heads the second run.
    """
    evening = [item for item in items if item.path.name == "test_evening.py"]
    items[:] = [item for item in items if item not in evening]
    items.sort(key=lambda item: item.path.name != "test_parties.py")
    second = (len(items) + len(evening)) // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    items[second:second] = evening


def pytest_collection_finish():
    """The collector would otherwise walk every test and library, again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


def pytest_sessionfinish():
    gc.unfreeze()  # or native libraries report leaks at the exit

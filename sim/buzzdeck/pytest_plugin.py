"""The pytest fixtures, which are there wherever Buzzdeck is installed. See docs/testing.md."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from buzzdeck.testing import Handheld, Table


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--buzzdeck-update", action="store_true", help="rewrite screen snapshots")


@pytest.fixture
def buzzdeck_table() -> "type[Table]":
    """Makes a table: call it with Table's arguments."""
    from buzzdeck.testing import Table

    return Table


@pytest.fixture
def buzzdeck_snapshot(request: pytest.FixtureRequest) -> "Callable[[Handheld, str], None]":
    """Compares a handheld's pixels with snapshots/NAME.png beside the test."""
    from PIL import Image

    def compare(handheld: "Handheld", name: str) -> None:
        path, image = request.path.parent / "snapshots" / f"{name}.png", handheld.image()
        if request.config.getoption("--buzzdeck-update"):
            path.parent.mkdir(exist_ok=True)
            image.save(path)
        if not path.exists():
            pytest.fail(f"there is no {path}; --buzzdeck-update writes it")
        with Image.open(path) as kept:
            same = kept.convert("1").tobytes() == image.tobytes()
        if not same:
            actual = request.getfixturevalue("tmp_path") / path.name
            image.save(actual)
            pytest.fail(
                f"the screen differs from {path}; see {actual}. It says:\n{handheld.text()}"
            )

    return compare

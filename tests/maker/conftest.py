import argparse
import functools

import pytest
from drives import new_drive

from buzzdeck.maker import commands, discovery, flash, welding
from buzzdeck.maker.bundle import make_bundle
from buzzdeck.packs.in_use import packs_in_use

_compile = functools.cache(welding.compile_text)


@functools.cache
def _bundle(board_id, packs, *how):
    return make_bundle(flash.board_for(board_id), *how)


@pytest.fixture(autouse=True)
def no_real_boards(monkeypatch):
    """A board plugged into the machine that runs the tests must never be found."""
    monkeypatch.setattr(discovery.psutil, "disk_partitions", lambda all: [])
    monkeypatch.setattr(discovery.list_ports, "comports", list)


@pytest.fixture(autouse=True)
def compile_once(monkeypatch):
    """The same source always gives the same bundle."""
    monkeypatch.setattr(welding, "compile_text", _compile)
    monkeypatch.setattr(
        flash, "make_bundle", lambda board, *how: _bundle(board.id, packs_in_use(), *how)
    )


@pytest.fixture
def drive(tmp_path):
    return new_drive(tmp_path / "CIRCUITPY")


@pytest.fixture
def command():
    """Run a maker command and return its exit code."""
    parser = argparse.ArgumentParser()
    commands.register(parser.add_subparsers())

    def run(*words):
        args = parser.parse_args([str(word) for word in words])
        return args.run(args)

    return run

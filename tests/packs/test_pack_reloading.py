"""`play --pack`, in a window that no desktop shows."""

import time

import pytest
from pack_folders import change, write_pack

from buzzdeck.desktop import window
from buzzdeck.places import data_folder


@pytest.fixture
def play(run, monkeypatch):
    """Runs it with a script, which yields each condition that it waits for."""
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(driver, "dummy")
    monkeypatch.setattr(window, "has_desktop", lambda: True)
    follow = window.Window.follow

    def scripted(script, *words):
        steps, awaited, deadline = None, bool, time.monotonic() + 120

        def follow_script(shown, done):
            def step():
                nonlocal steps, awaited
                assert time.monotonic() < deadline, "it never happened"
                if not steps or awaited and awaited():
                    steps = steps or script(shown)
                    awaited = next(steps, None)
                if not shown.halted:
                    shown.rig.clock.advance(50)
                return not awaited or done()

            return follow(shown, step) and bool(awaited)

        monkeypatch.setattr(window.Window, "follow", follow_script)
        return run("play", "--seed", 0, *words)

    return scripted


def test_each_save_restarts_the_game_and_a_broken_one_waits(play, tmp_path):
    snap = write_pack(tmp_path / "snap")
    screen, lines = snap / "screen.py", []

    def script(shown):
        def says(words):
            return lambda: not shown.halted and words in shown.rig.units[0].words()

        yield says("New table")
        change(screen, "Know the answer?", "Any ideas?")
        yield says("Any ideas?")
        lines.append(change(screen, '"press to buzz"', '"press to buzz'))
        yield lambda: shown.halted
        broken = shown.rig
        change(screen, '"press to buzz', "self.slip")
        yield lambda: shown.halted and shown.rig is not broken
        change(screen, "self.slip", '"slap it"')
        yield says("slap it")

    result = play(script, "--pack", snap)
    said = [line for line in result.err.splitlines() if not line.startswith("Reloaded")]
    assert result.status == 0 and len(said) == 2
    assert said[0].startswith(f"buzzdeck: {screen}:{lines[0]}: SyntaxError")
    assert said[1].startswith(f"buzzdeck: {screen}:{lines[0]}: AttributeError")
    assert [path.name for path in data_folder().glob("*.nvm")] == ["handheld-1.nvm"]

import pytest
from drives import boot_out, put, snapshot

from buzzdeck.errors import UsageError

MODULE = "lib/handheld/boot/devices"


@pytest.fixture
def flashed(command, drive, capsys):
    command("flash", "--drive", drive)
    capsys.readouterr()
    return drive


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_good_drive_has_no_faults(command, flashed, capsys, by_hand):
    if by_hand:
        (flashed / "buzzdeck.json").unlink()
    assert command("doctor", "--drive", flashed) == 0
    assert "No faults" in capsys.readouterr().out


@pytest.mark.parametrize(
    "name, data, problem",
    [
        ("boot_out.txt", boot_out(version="8.2.10"), "CircuitPython 8.2.10 is too old"),
        ("boot_out.txt", boot_out(version="11.0.0"), "newer than the .mpy files"),
        ("lib/adafruit_ticks.mpy", None, "library file lib/adafruit_ticks.mpy is missing"),
        ("code.py", None, "code.py is missing"),
        ("code.py", b"print(1)\n", "code.py is not Buzzdeck's"),
        ("code.py", b"import handheld\n(", "code.py is not valid Python"),
        ("code.txt", b"", "code.txt runs in place of code.py"),
        ("safemode.py", b"", "safemode.py is empty"),
        (f"{MODULE}.mpy", b"M\x06\x00\x1f", f"{MODULE}.mpy is compiled for MicroPython"),
        (f"{MODULE}.mpy", b"C\x05\x00\x1f", f"{MODULE}.mpy is .mpy format 5"),
        (f"{MODULE}.mpy", b"C\x06\x00\x1f", f"{MODULE}.mpy has changed"),
        (f"{MODULE}.mpy", b"", f"{MODULE}.mpy is not a compiled module"),
        (f"{MODULE}.py", b"", f"{MODULE}.py is stale"),
        ("lib/handheld/canvas.py", b"", "canvas.py is stale: the welded files"),
        ("boot_out.txt", boot_out("raspberry_pi_pico2"), "for another board, raspberry_pi_pico"),
        ("settings.toml", b"\nBUZZDECK_SWEEP = 9", "Line 2: BUZZDECK_SWEEP must be 200 to 800"),
        ("settings.toml", b'BUZZDECK_LED = "D5"', "Line 1: BUZZDECK_LED is D5"),
        ("settings.toml.txt", b"", "settings.toml.txt is never read"),
    ],
)
def test_each_fault_is_named_with_a_fix(command, flashed, capsys, name, data, problem):
    if data is None:
        (flashed / name).unlink()
    else:
        put(flashed, {name: data})
    before = snapshot(flashed)
    assert command("doctor", "--drive", flashed) == 1
    out = capsys.readouterr().out
    assert problem in out
    assert (out.count("Fault:"), out.count("Fix:")) == (1, 1)
    assert snapshot(flashed) == before
    if "Fix: run `buzzdeck flash`" in out:
        command("flash", "--drive", flashed)
        assert command("doctor", "--drive", flashed) == 0


def test_a_drive_filled_by_hand_is_checked_for_libraries(command, flashed, capsys):
    (flashed / "buzzdeck.json").unlink()
    (flashed / "lib/adafruit_ticks.mpy").unlink()
    assert command("doctor", "--drive", flashed) == 1
    assert "adafruit_ticks.py is missing" in capsys.readouterr().out


def test_a_bare_board_gets_one_fault(command, drive, capsys):
    assert command("doctor", "--drive", drive) == 1
    out = capsys.readouterr().out
    assert "not installed" in out and out.count("Fault:") == 1


def test_another_folder_is_refused(command, tmp_path):
    with pytest.raises(UsageError, match="not a CircuitPython drive"):
        command("doctor", "--drive", tmp_path)

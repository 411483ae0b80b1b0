import pytest
from drives import NEW, OLD, new_drive, snapshot

from buzzdeck.errors import UsageError
from buzzdeck.maker import flash, serial_volume
from buzzdeck.maker.install import install
from buzzdeck.maker.volume import FolderVolume

pytest.importorskip("termios", reason="needs a pseudo-terminal")
from mock_serial_board import MockSerialBoard  # noqa: E402


@pytest.fixture
def files(tmp_path):
    return new_drive(tmp_path / "board", board="seeed_xiao_esp32c3")


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(flash, "make_bundle", lambda *_: NEW)


def test_the_real_bundle_arrives_and_the_board_restarts(command, files, tmp_path):
    by_usb = new_drive(tmp_path / "usb", board="seeed_xiao_esp32c3")
    command("flash", "--drive", by_usb)
    with MockSerialBoard(files) as board:
        assert command("flash", "--port", board.port) == 0
        assert board.restarted.wait(30)
        assert command("doctor", "--port", board.port) == 0
    assert snapshot(files) == snapshot(by_usb)


def test_an_upgrade_removes_stale_files(command, files, small):
    install(FolderVolume(files), OLD)
    with MockSerialBoard(files) as board:
        assert command("flash", "--port", board.port) == 0
    assert snapshot(files / "engine") == {"rules.mpy": NEW.files["engine/rules.mpy"]}


def test_a_board_that_misses_the_first_keys_is_asked_again(command, files, small):
    with MockSerialBoard(files, deaf_for=4) as board:
        assert command("flash", "--port", board.port) == 0


def test_a_pulled_cable_is_reported_and_the_board_can_be_flashed_again(
    command, files, small, capsys, monkeypatch
):
    with MockSerialBoard(files) as board:
        write = serial_volume.SerialVolume.write

        def unplug_in_the_app(volume, path, data):
            if data == NEW.files["lib/handheld/app.mpy"]:
                board.commands_left = 2
            write(volume, path, data)

        monkeypatch.setattr(serial_volume.SerialVolume, "write", unplug_in_the_app)
        assert command("flash", "--port", board.port) == 1
    assert "run the command again" in capsys.readouterr().err
    assert not (files / "lib/handheld/app.mpy").exists()

    monkeypatch.setattr(serial_volume.SerialVolume, "write", write)
    with MockSerialBoard(files) as board:
        assert command("flash", "--port", board.port) == 0
    assert (files / "lib/handheld/app.mpy").read_bytes() == NEW.files["lib/handheld/app.mpy"]


@pytest.mark.parametrize(
    "kind, message",
    [({"python": "micropython"}, "runs micropython"), ({"readonly": True}, "is read-only")],
)
def test_an_unsuitable_board_is_left_alone(command, files, small, kind, message):
    before = snapshot(files)
    with MockSerialBoard(files, **kind) as board, pytest.raises(UsageError, match=message):
        command("flash", "--port", board.port)
    assert snapshot(files) == before


def test_a_port_that_never_answers(command, files, monkeypatch, capsys):
    monkeypatch.setattr(serial_volume, "_ANSWER_SECONDS", 0.05)
    with MockSerialBoard(files, deaf_for=1000) as board:
        with pytest.raises(UsageError, match="no CircuitPython answers"):
            command("flash", "--port", board.port)
    assert capsys.readouterr().out == ""


def test_a_port_that_does_not_exist(command, tmp_path):
    with pytest.raises(UsageError, match="cannot open serial port"):
        command("flash", "--port", tmp_path / "ttyNONE")


@pytest.mark.parametrize("way", ["lose_in", "lose_out"])
def test_lost_bytes_are_sent_again(command, files, small, tmp_path, monkeypatch, way):
    monkeypatch.setattr(serial_volume, "_ANSWER_SECONDS", 0.5)
    by_usb = new_drive(tmp_path / "usb", board="seeed_xiao_esp32c3")
    command("flash", "--drive", by_usb)
    with MockSerialBoard(files) as board:
        every = 2999 if way == "lose_in" else 499
        setattr(board, way, lambda count: count % every == every - 1)
        assert command("flash", "--port", board.port) == 0
        assert board.counts[way == "lose_out"] > 3 * every
    assert snapshot(files) == snapshot(by_usb)


def test_a_line_that_keeps_losing_bytes_is_blamed(command, files, small, capsys, monkeypatch):
    monkeypatch.setattr(serial_volume, "_ANSWER_SECONDS", 0.2)
    with MockSerialBoard(files) as board:
        board.lose_in = lambda count: count % 300 == 0
        assert command("flash", "--port", board.port) == 1
    assert "the serial line lost" in capsys.readouterr().err

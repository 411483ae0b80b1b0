"""`flash --firmware` and `bundle --firmware`, on made-up firmware and folders."""

import shutil
import struct
import subprocess
from types import SimpleNamespace

import pytest
from drives import new_drive, put, snapshot

from buzzdeck.errors import UsageError
from buzzdeck.maker import bootloader, discovery
from buzzdeck.maker.fat import drive_image

RP2040, RP2350, S3 = 0xE48BFF56, 0xE48BFF59, 0xC47E5767
PICO_INFO = b"UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"
FEATHER_INFO = b"TinyUF2\r\nModel: Adafruit Feather ESP32-S3\r\nBoard-ID: ESP32S3-Feather-revA\r\n"


def uf2(
    machine="Raspberry Pi Pico", family=RP2040, version="9.2.9", maker="Adafruit CircuitPython"
):
    image = bytes(240) + f"{maker} {version} on 2025-09-07; {machine} with chip\0".encode()
    heads = [(0x0A324655, 0x9E5D5157, 0x2000, 0x10000000 + 256 * n, 256, n, 3) for n in range(3)]
    return b"".join(
        struct.pack("<8I476sI", *head, family, image[256 * n :][:256], 0x0AB16F30)
        for n, head in enumerate(heads)
    )


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A Pico in its bootloader, which comes back as another drive once it has a file."""
    boot, later = put(tmp_path / "RPI-RP2", {"INFO_UF2.TXT": PICO_INFO}), tmp_path / "CIRCUITPY"

    def partitions(all):
        if (boot / "firmware.uf2").exists() and not later.exists():
            new_drive(later)
        return [SimpleNamespace(fstype="vfat", mountpoint=later if later.exists() else boot)]

    monkeypatch.setattr(discovery.psutil, "disk_partitions", partitions)
    return boot


def test_a_bare_board_gets_circuitpython_and_then_buzzdeck(command, bare, tmp_path):
    put(tmp_path, {"pico.uf2": uf2()})
    assert command("flash", "--firmware", tmp_path / "pico.uf2") == 0
    assert (bare / "firmware.uf2").read_bytes() == uf2()
    assert command("doctor", "--drive", tmp_path / "CIRCUITPY") == 0


def test_without_the_file_the_download_is_named(command, bare):
    with pytest.raises(UsageError, match=r"raspberry_pi_pico-en_US-9.*pico_w-en_US.*--firmware"):
        command("flash")
    put(bare, {"INFO_UF2.TXT": FEATHER_INFO})
    with pytest.raises(UsageError, match=r"download \S+feather_esp32s3\S+ for a [^,]*, and"):
        command("flash", "--drive", bare)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (uf2("Raspberry Pi Pico 2", RP2350), "is for the Raspberry Pi Pico 2, but"),
        (uf2("Adafruit Feather ESP32S3 4MB Flash 2MB PSRAM", S3), "is for the Adafruit Feather"),
        (uf2(maker="MicroPython"), "is not CircuitPython"),
        (uf2(version="8.2.10"), "too old"),
        (uf2(version="11.0.0"), "add --source"),
        (uf2()[:1024], "lacks some of its blocks"),
        (uf2()[:1000], "cut short"),
        (uf2()[:-1] + b"?", "damaged"),
        (b"<html>", "not a UF2"),
        (b"", "not a UF2"),
    ],
    ids=range(10),
)
def test_a_file_that_does_not_suit_is_refused_and_nothing_is_written(command, bare, data, message):
    put(bare.parent, {"file.uf2": data})
    with pytest.raises(UsageError, match=message):
        command("flash", "--firmware", bare.parent / "file.uf2")
    assert snapshot(bare) == {"INFO_UF2.TXT": PICO_INFO}


def test_no_bootloader_and_a_drive_that_never_comes_are_explained(
    command, tmp_path, capsys, monkeypatch
):
    put(tmp_path, {"pico.uf2": uf2(), "boot/INFO_UF2.TXT": PICO_INFO})
    with pytest.raises(UsageError, match="BOOTSEL"):
        command("flash", "--firmware", tmp_path / "pico.uf2")
    monkeypatch.setattr(bootloader, "PATIENCE_SECONDS", 0.1)
    assert command("flash", "--firmware", tmp_path / "pico.uf2", "--drive", tmp_path / "boot") == 1
    assert "no CIRCUITPY drive appeared" in capsys.readouterr().err


def unpacked(image, folder):
    """By the system's own tools, which share no code with ours."""
    checker = shutil.which("fsck.vfat", path="/usr/sbin:/sbin:/usr/bin")
    if not (checker and shutil.which("mcopy")):
        pytest.skip("dosfstools and mtools are not installed")
    folder.mkdir()
    disk = put(folder.parent, {"disk": image}) / "disk"
    subprocess.run([checker, "-n", disk], check=True)
    subprocess.run(["mcopy", "-s", "-i", disk, "::*", folder], check=True)
    return snapshot(folder)


@pytest.mark.parametrize(
    ("board", "machine", "family", "start", "end"),
    [
        ("raspberry_pi_pico", "Raspberry Pi Pico", RP2040, 0x100000, 2 << 20),
        ("raspberry_pi_pico2_w", "Raspberry Pi Pico 2 W", RP2350, 0x181000, 4 << 20),
    ],
)
def test_one_file_holds_the_firmware_and_the_whole_drive(
    command, tmp_path, capsys, board, machine, family, start, end
):
    firmware, out = put(tmp_path, {"fw.uf2": uf2(machine, family)}) / "fw.uf2", tmp_path / "b.uf2"
    assert command("bundle", board, "--firmware", firmware, "--out", out) == 0
    assert "replaces the whole CIRCUITPY drive" in capsys.readouterr().out
    flash, blocks = bytearray(b"?" * end), list(struct.iter_unpack("<8I476sI", out.read_bytes()))
    for number, block in enumerate(blocks):
        assert block[4:8] == (256, number, len(blocks), family)
        flash[block[3] - 0x10000000 : block[3] - 0x10000000 + 256] = block[8][:256]
    assert len(blocks) % 16 == 0 and machine.encode() in flash[:768]
    assert flash[start - 4096 : start] == b"?" * 4096  # the saved data
    command("bundle", board, "--out", tmp_path / "plain")
    assert unpacked(flash[start:], tmp_path / "files") == snapshot(tmp_path / "plain")


def test_a_drive_image_keeps_empty_files_and_names_of_every_length(tmp_path):
    files = {f"a/b/{'n' * size}": bytes([size]) * (size - 1) * 128 for size in range(1, 41)}
    found = unpacked(drive_image(files, 1 << 20).ljust(1 << 20, b"?"), tmp_path / "files")
    assert found == files | {"a": None, "a/b": None}


@pytest.mark.parametrize(
    ("board", "out", "message"),
    [
        ("raspberry_pi_pico_w", "b.uf2", "is for the Raspberry Pi Pico; get https"),
        ("seeed_xiao_esp32_s3_sense", "b.uf2", "only a Pico"),
        ("raspberry_pi_pico", "folder", "a file such as"),
        ("raspberry_pi_pico", "fw.uf2", "would overwrite"),
    ],
)
def test_one_file_is_refused_with_the_reason(command, tmp_path, board, out, message):
    put(tmp_path, {"fw.uf2": uf2()})
    with pytest.raises(UsageError, match=message):
        command("bundle", board, "--firmware", tmp_path / "fw.uf2", "--out", tmp_path / out)
    assert snapshot(tmp_path) == {"fw.uf2": uf2()}

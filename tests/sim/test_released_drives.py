"""`Table(drive=)` with a checkout of each release."""

import io
import subprocess
import tarfile

import pytest

from buzzdeck.drive import DRIVE
from buzzdeck.testing import Table


@pytest.fixture(scope="module", params=["427a9d0", "9a8aac3"])
def release(request, tmp_path_factory):
    command = ["git", "archive", request.param, "code.py", "engine", "lib", "boards"]
    archive = subprocess.run(command, cwd=DRIVE, capture_output=True)
    if archive.returncode:
        pytest.skip("this copy has no git history")
    folder = tmp_path_factory.mktemp(request.param)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize("link", ["espnow", "uart", "udp"])
def test_its_matches_are_started_and_played_out(release, link):
    table = Table(2, drive=release, link=link, render=False)
    for mode in ("potato", "go-shark"):
        table.start(mode, players=3)
        result = table.play_out()
        assert (result["mode"], result["players"]) == (mode, 3) and result["winners"]
        assert all("won!" in handheld.text() for handheld in table)


@pytest.mark.parametrize("host", [0, 1])
def test_it_and_todays_tell_each_other_that_they_are_other_versions(release, host):
    table = Table(2, drive=[release, None])
    table[host].choose("New table")
    table.wait_for("other version", 1 - host, 2000)
    assert table[0].image().getbbox()


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "seeed_xiao_esp32c3"])
def test_it_leaves_a_save_with_packs_alone(release, board):
    table = Table(1, board=board, link="none", render=False, packs=DRIVE / "examples/quiz")
    table[0].choose("New table")
    table[0].power_off()
    memory, table[0].packs, table[0].drive = table[0].memory, [], release
    table[0].power_on()
    table.wait_for("Save is newer")
    table.start("potato")
    assert table[0].memory == memory

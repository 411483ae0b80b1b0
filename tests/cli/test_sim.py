from pathlib import Path

import pytest
from PIL import Image
from tables import MODES


def test_modes_lists_all_twelve(cli):
    listed = cli("modes --json").objects
    assert [row["mode"] for row in listed] == MODES and len(MODES) == 12
    assert [row["min_players"] for row in listed] == [2] * 7 + [3] * 4 + [2]
    assert "rounds=5 (5 to 28)" in cli("modes").out


@pytest.mark.parametrize("flag", ["--rules-only", "--no-render"])
def test_match_k_uses_seed_s_plus_k(cli, flag):
    command = f"sim potato --players 2 --json {flag} --seed"
    batch = cli(f"{command} 5 --games 4").objects
    assert batch[3] == cli(f"{command} 8").objects[0]
    assert [match["seed"] for match in batch] == [5, 6, 7, 8]
    assert len({match["digest"] for match in batch}) == 4


def test_options_reach_the_match(cli):
    (match,) = cli(
        "sim minimalist --rules-only --json --option suits=4 --option Same-Suit=ON"
    ).objects
    assert match["options"] == {"same_suit": 1, "suits": 4, "safe": 0}


@pytest.mark.parametrize("link", ["espnow", "uart", "udp"])
def test_a_faulty_link_still_agrees(cli, link):
    command = f"sim abyssal --players 3 --no-render --json --link {link}"
    rough = cli(f"{command} --loss 0.2 --latency 50 --reboot 0@10 --reboot 2@30")
    assert rough.status == 0 and rough.objects[0]["agreed"] is True
    assert rough.objects != cli(command).objects


def test_a_handheld_that_reboots_as_the_match_ends_catches_up(cli):
    command = "sim potato --players 3 --no-render --json"
    end = cli(command).objects[0]["seconds"]
    for before in (2.6, 3.1, 3.6):
        assert cli(f"{command} --reboot 2@{end - before}").objects[0]["agreed"] is True


def test_a_dead_link_is_reported_not_waited_on(cli):
    result = cli("sim tower --players 2 --no-render --loss 1")
    assert result.status == 1 and "did not finish" in result.err and "link lost" in result.err


def test_screens_and_gif(cli):
    assert cli("sim potato --players 2 --screens shots --gif match.gif").status == 0
    frames = [Image.open(path) for path in Path("shots").iterdir()]
    assert {frame.size for frame in frames} == {(128, 64)}
    assert len({frame.tobytes() for frame in frames}) == len(frames) > 30
    assert Image.open("match.gif").n_frames > 30


def test_many_games_end_with_a_table_and_a_plot(cli):
    result = cli("sim well --players 2 --rules-only --games 40 --plot balance.png")
    wins = [int(line.split()[1]) for line in result.out.splitlines()[2:4]]
    assert sum(wins) == 40 and "length in actions" in result.out and " s" in result.out
    assert "40/40" in result.err and Image.open("balance.png").width > 500


def test_play_with_no_desktop_says_so_and_writes_a_new_gif(cli, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    Path("buzzdeck-potato.gif").write_text("mine")
    result = cli("play potato --players 2 --seed 1")
    assert result.status == 0 and "no desktop" in result.err
    assert Image.open("buzzdeck-potato-1.gif").n_frames > 30
    assert Path("buzzdeck-potato.gif").read_text() == "mine"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("", "COMMAND"),
        ("sim snap", "unknown mode 'snap'"),
        ("sim tower --players 9", "2 to 8 players, not 9"),
        ("sim circle-dice --players 2", "3 to 8 players"),
        ("sim tower --players two", "--players"),
        ("sim tower --games 0", "--games"),
        ("sim tower --seed -1", "--seed"),
        ("sim tower --option fines=maybe", "on or off"),
        ("sim tower --option rounds=6", "no option 'rounds'"),
        ("sim potato --players 8 --option rounds=8", "5 to 7"),
        ("sim tower --loss 20", "from 0 to 1"),
        ("sim tower --loss nan", "from 0 to 1"),
        ("sim tower --reboot 4@1", "seat from 0 to 3"),
        ("sim tower --reboot 1", "SEAT@SECONDS"),
        ("sim tower --rules-only --loss 0", "--loss needs handhelds"),
        ("sim tower --no-render --gif a.gif", "need pixels"),
        ("sim tower --gif missing/a.gif", "missing/a.gif"),
        ("sim tower --record .", "folder"),
        ("sim tower --screens file/shots", "file/shots"),
        ("play --players 2 --humans 3", "--humans 3"),
        ("play --option fines=off", "needs a MODE"),
        ("play tower --link udp", "drop MODE"),
        ("play --lan nowhere", "--lan"),
        ("replay nothing.json", "cannot read nothing.json"),
    ],
)
def test_a_mistake_gets_one_clear_line_and_exit_2(cli, command, words):
    Path("file").touch()
    result = cli(command)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert words in result.err

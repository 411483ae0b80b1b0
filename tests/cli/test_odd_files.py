"""Whatever a file holds, its reader answers in one line."""

import json
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
QUESTIONS = (TESTS / "cases/rules.jsonl").read_text().splitlines()[:10]
RECORD = json.loads((TESTS / "formats/record-v1.jsonl").read_text().splitlines()[0]) | {"of": 1}


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig"])
def test_judge_answers_every_line_in_any_unicode(cli, encoding):
    plain = cli("judge", "\n".join(QUESTIONS).encode())
    result = cli("judge", "".join(line + "\r\n" for line in QUESTIONS).encode(encoding))
    assert (result.status, len(result.objects), result.out) == (0, 10, plain.out)


@pytest.mark.parametrize("depth", [*range(900, 1010, 4), 30_000, 100_000])
def test_judge_refuses_deep_or_long_lines_and_goes_on(cli, depth):
    line = '{"kind":' + "[" * depth + "]" * depth + "}\n"
    result = cli("judge", (line + QUESTIONS[0]).encode())
    assert (result.status, ["error" in each for each in result.objects]) == (2, [True, False])


ODD = [None, -1, 10**30, 1e999, "x\ny", "\ud800", [[]], [[0, 1, 1e999]], {"winners": 3}, {"a": {}}]


@pytest.mark.parametrize("key", [key for key in RECORD if key != "crc"])
def test_replay_refuses_any_odd_value_even_under_a_good_checksum(cli, key):
    for value in ODD:
        fields = {name: each for name, each in (RECORD | {key: value}).items() if name != "crc"}
        fields["crc"] = zlib.crc32(
            json.dumps(fields, sort_keys=True, separators=(",", ":")).encode()
        )
        Path("odd").write_text(json.dumps(fields))
        result = cli("replay odd")
        assert (result.status, result.out, result.err.count("\n")) == (2, "", 1), value


@pytest.mark.skipif(sys.platform != "linux", reason="it caps memory")
@pytest.mark.parametrize(
    "data",
    [lambda: b"1\n" * 16_000_000, lambda: b"[" + b"[]," * 10_000_000, lambda: b"[" * 100_000],
    ids=["short lines", "one wide line", "one deep line"],
)
def test_replay_refuses_a_huge_file_within_a_gigabyte(tmp_path, data):
    (tmp_path / "huge").write_bytes(data())
    capped = 'ulimit -v 1048576; exec "$0" -P -m buzzdeck replay "$1"'
    result = subprocess.run(
        ["sh", "-c", capped, sys.executable, tmp_path / "huge"], capture_output=True
    )
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)


@pytest.mark.parametrize("name", ["plot.png", "plot.svg"])
def test_a_plot_is_what_its_name_says(cli, name):
    assert cli(f"sim tower --rules-only --games 3 --plot {name}").status == 0
    assert Path(name).read_bytes().startswith(b"<svg" if "svg" in name else b"\x89PNG")

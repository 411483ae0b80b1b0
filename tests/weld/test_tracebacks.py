"""A traceback from compiled, welded code names its real files and functions again."""

import io

import pytest

from buzzdeck.cli import main
from buzzdeck.maker import landmarks, tracebacks
from buzzdeck.maker.compiler import compile_text
from buzzdeck.maker.mpy import Compiled
from buzzdeck.maker.profiles import board_for, known_boards
from buzzdeck.maker.weld import Setting, weld
from buzzdeck.maker.welding import landmarks_for
from buzzdeck.vm import machine
from buzzdeck.vm.tape import taped_table

FILES = {
    "p/low.py": (
        "class Low:\n"
        "    def step(self, n):\n"
        "        return [self._divide(each) for each in (n,)]\n"
        "    def _divide(self, n):\n"
        "        return 1 // n\n"
    ),
    "p/high.py": (
        "from p.low import Low\n"
        "class High:\n"
        "    def step(self):\n"
        "        return self._ask()\n"
        "    def _ask(self):\n"
        "        return Low().step(0)\n"
        "def main():\n"
        "    High().step()\n"
    ),
}


def test_functions_that_share_a_file_and_a_name_are_told_apart(tmp_path):
    welded = weld(FILES, Setting(entries={"p.high": ("main",)}))
    label = landmarks.label_for("board", welded)
    compiled = {path: compile_text(each.text, label) for path, each in welded.items()}
    marked, marks = landmarks.mark(label, compiled, welded)
    machine.write_drive(tmp_path, {"p/high.mpy": marked["p/high.py"]})
    output = machine.run(tmp_path, "import p.high;p.high.main()", 1 << 16).output
    assert "_divide" not in output
    assert [marks.translate(line).strip() for line in output.splitlines()[2:-1]] == [
        'File "p/high.py", in main, which starts at line 7',
        'File "p/high.py", in High.step, which starts at line 3',
        'File "p/high.py", in High._ask, which starts at line 5',
        'File "p/low.py", in Low.step, which starts at line 2',
        'File "p/low.py", in Low.step, which starts at line 2',
        'File "p/low.py", in Low._divide, which starts at line 4',
    ]


@pytest.mark.parametrize("line", [1, 2, 4, 5, 300, 2048, 2049, 5000])
def test_any_line_can_be_set(tmp_path, line):
    cells = ", ".join(f"n{each}" for each in range(70))
    compiled = Compiled(compile_text(f"def f({cells}):\n (lambda: ({cells}))()[99]", "m"))
    compiled.code.inner[0].set_line(line)
    machine.write_drive(tmp_path, {"m.mpy": compiled.encode()})
    output = machine.run(tmp_path, "import m;m.f(*range(70))", 1 << 16).output
    assert f'File "m", line {line}, in f\nIndexError' in output


def test_a_label_names_every_board_and_a_pico_briefly():
    for board in [*known_boards(), "home_made", "raspberry_pi_home_made"]:
        name = landmarks.LABEL.fullmatch(landmarks.label_for(board, {}))[1]
        assert landmarks.board_in_label(name) == landmarks.board_in_label(board) == board
    assert landmarks.label_for("raspberry_pi_pico_w", {}).startswith("buzzdeck:pico_w:")


def test_only_class_labels_that_are_deleted_at_once_are_left_out(tmp_path):
    text = (
        "def f(n):\n"
        " class Bare:\n  del __module__, __qualname__\n  def get(self): return n\n"
        " return Bare\n"
        "class Named: pass\n"
        "print(f(7)().get(), hasattr(f(7), '__qualname__'), Named.__qualname__)"
    )
    whole = compile_text(text, "m")
    compiled = Compiled(whole)
    compiled.drop_unused_class_labels()
    assert len(whole) - len(compiled.encode()) >= 12  # six instructions
    machine.write_drive(tmp_path, {"m.mpy": compiled.encode()})
    assert machine.run(tmp_path, "import m", 1 << 16).output.split() == ["7", "False", "Named"]


@pytest.mark.parametrize("names", [3, 127])
def test_a_line_that_only_mentions_names_is_left_out(tmp_path, names):
    rest = "for n in [] or [1, 2]:\n  [] and [].b\n  print(n)"
    mention = "[] and []." + ".".join(f"a{n}" for n in range(names))
    compiled = Compiled(compile_text(f"{mention}\n{rest}", "m"))
    before = len(compiled.code.rest)
    for _ in range(2):
        compiled.drop_opening_mention()
        assert 2 * names + 6 < before - len(compiled.code.rest) < 2 * names + 12
    machine.write_drive(tmp_path, {"m.mpy": compiled.encode()})
    assert machine.run(tmp_path, "import m", 1 << 16).output.split() == ["1", "2"]


@pytest.fixture(scope="module")
def crash(tmp_path_factory):
    drive = machine.make_drive(tmp_path_factory.mktemp("drive"))
    taped_table(1)[1].save(drive)
    return machine.run(drive, "import playback,code;code.boot().step(None)", 1 << 18).output


@pytest.fixture(scope="module")
def marks():
    return landmarks_for(board_for(machine.BOARD))


@pytest.fixture
def doctor(tmp_path, capsys, monkeypatch, marks):
    monkeypatch.setattr(tracebacks, "landmarks_for", {board_for(machine.BOARD).id: marks}.get)
    monkeypatch.setattr(tracebacks, "board_for", str)

    def run(data):
        (tmp_path / "crash.txt").write_bytes(data)
        return main(["doctor", "--traceback", str(tmp_path / "crash.txt")]), *capsys.readouterr()

    return run


def test_doctor_reads_a_real_crash_from_what_is_pasted(crash, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(crash.encode())))
    assert "_clock" not in crash and main(["doctor", "--traceback", "-"]) == 0
    out = capsys.readouterr().out
    assert 'File "lib/handheld/app.py", in App.step, ' in out and "in App._clock, " in out
    assert "buzzdeck:" not in out and out.endswith(crash.splitlines()[-1] + "\n")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace('"', "”").encode("cp1252"),
        lambda text: text.replace("File", "Datei").replace("line", "Zeile").encode(),
        lambda text: text.replace(", in ", " háng, zài ").encode(),
        lambda text: text.replace(", in ", "").replace("\n", " 内の\n").encode(),
        lambda text: text.replace("\n", "\x1b[0m\n[12:00:01.5] ").encode(),
    ],
)
def test_however_it_was_saved_and_in_any_language(crash, doctor, saved):
    def frames(data):
        return [line for line in doctor(data)[1].splitlines() if "lib/handheld" in line]

    assert frames(saved(crash)) == frames(crash.encode()) != []


def test_another_bundles_traceback_is_not_guessed_at(crash, doctor, marks):
    status, out, error = doctor(crash.replace(marks.label[-8:], "0" * 8).encode())
    assert (status, out) == (2, "") and "other source" in error


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\xfd", b'File "pages/race.py", line 1, in tick'])
def test_what_is_no_welded_traceback_gets_one_line(doctor, data):
    status, out, error = doctor(data)
    assert (status, out, error.count("\n")) == (2, "", 1) and "Copy the whole traceback" in error

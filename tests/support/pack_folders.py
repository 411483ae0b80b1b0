"""Packs made from the example's, and a command line to give them to."""

import json
from types import SimpleNamespace

from buzzdeck.cli import main
from buzzdeck.drive import DRIVE

QUIZ = DRIVE / "examples/quiz"


def write_pack(folder, name=None, **keys):
    """The quiz, under the folder's name. A key that is None is left out."""
    name = name or folder.name
    fields = {"version": 1, "kind": "game", "name": name, "title": name.title()} | keys
    folder.mkdir(parents=True, exist_ok=True)
    lines = [f"{key} = {json.dumps(value)}\n" for key, value in fields.items() if value is not None]
    (folder / "pack.toml").write_text("".join(lines))
    for file in ("rules.py", "screen.py"):
        text = (QUIZ / file).read_text().replace("import quiz", f"import {name.replace('-', '_')}")
        (folder / file).write_text(text)
    return folder


def change(file, old, new):
    """Returns the line that it was on."""
    text = file.read_text()
    file.write_text(text.replace(old, new, 1))
    return text.count("\n", 0, text.index(old)) + 1


def command_line(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        objects = [json.loads(line) for line in out.splitlines() if line.startswith("{")]
        return SimpleNamespace(status=status, out=out, err=err, objects=objects)

    return run


def refusal(result):
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1), result
    return result.err

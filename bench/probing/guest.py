"""Runs on the Python that is being asked, and prints its answers as lines of JSON."""

import builtins
import json
import sys


def tell(*words: object) -> None:
    print("fact", json.dumps(words))


def public(thing: object) -> list[str]:
    return [name for name in dir(thing) if name[0] != "_"]


def main(prelude: str, samples: str, modules: str, probes: str) -> None:
    known: dict[str, object] = {}
    exec(prelude, known)
    tell("version", "", sys.version)
    tell("members", "builtins", public(builtins))
    for line in samples.split("\n"):
        kind, sample = line.split("\t")
        tell("members", kind, public(eval(sample, known)))
    for line in probes.split("\n"):
        trait, probe = line.split("\t")
        try:
            exec(probe, known)
        except Exception as error:
            tell("refuses", trait, "%s: %s" % (type(error).__name__, error))
    for name in modules.split():
        try:
            tell("modules", name, public(__import__(name, None, None, ("__name__",))))
        except ImportError:
            pass
    for key, line in (("attribute", "''.zzz"), ("name", "zzz"), ("module", "import zzz")):
        tell("says", key, complaint(line))
    tell("says", "class attribute", complaint("str.zzz"))
    tell("says", "module attribute", complaint("import math; math.zzz"))
    tell("says", "import", complaint("from math import zzz"))
    print("no more facts")


def complaint(line: str) -> str:
    try:
        exec(line, {})
    except Exception as error:
        return "%s: %s" % (type(error).__name__, error)
    return ""

"""What to write instead of the commonest things that boards and phones lack."""

import re
import sys

# The first pattern that matches all of a lack's name has its advice.
_INSTEAD = {
    r"\w+\.(capitalize|title)": "write text[:1].upper() + text[1:]",
    r"\w+\.casefold": "use lower()",
    r"\w+\.zfill": 'write "%03d" % number',
    r"\w+\.[lr]just": 'write "%-8s" % text, or "%8s" % text',
    r"\w+\.remove(pre|suf)fix": "test with startswith or endswith, and slice",
    r"\w+\.is(numeric|decimal)": "use isdigit()",
    r"\w+\.isalnum": "use isalpha() and isdigit()",
    r"\w+\.(translate|maketrans)": "use replace()",
    r"str\.format_map": "use %",
    r"int\.bit_count": 'write bin(number).count("1")',
    r"int\.bit_length": "shift it right in a loop",
    r"memoryview\.(tolist|index|count)": "make a list first, with list(row)",
    r"memoryview\.tobytes": "write bytes(row)",
    r"bytearray\.copy": "write bytearray(data)",
    r"(bytearray|array|range)\.\w+": "make a list first, with list(...)",
    r"del \w+\[_\]": "join the slices on either side",
    r"\w+\.(count|r?find|r?index)\(int\)": "make a list first, or search for bytes((number,))",
    r"\w+\.(starts|ends)with\(tuple\)": "test each in turn",
    r"next\(_, _\)": "use a for loop, or catch StopIteration",
    r"zip\(strict=\)": "leave it out",
    r"int\.\w+\(signed=\)": "use struct",
    r"deque\(.*\)": "write deque((), most)",
    r".*=\)": "pass it by position, without its name",
    r"reversed\(dict\)": "sort its keys, as a board's dict has no order",
    r"int\.from_bytes\(\w+\)|bytearray\[:\] = \w+": "make it bytes first, with bytes(...)",
    r"list\[:\] = \w+": "make it a list first, with list(...)",
    r"str\[::step\]": 'write "".join(list(text)[::step])',
    r"\w+\[::step\]": "only a list takes a step, so make one first, with list(...)",
    r"\w+\[::step\] = _": "set each item in a loop",
    r"\w+\[type\]": "keep it to annotations",
    r"the built-in format": "use %",
    r"the built-in vars": "name the attributes",
    r"the built-in \w+Error": "use a more general exception",
    r"the module (typing|collections\.abc)": "import it under `if False:`, and quote its names",
    r"the module __future__": "leave it out, and quote the annotations that need it",
    r"the module dataclasses": "write a class with an __init__",
    r"the module enum": "number the names yourself, as in A, B, C = 0, 1, 2",
    r"the module (itertools|functools|operator)": "write the loop out",
    r"the module copy": "copy with list(...) or bytearray(...)",
    r"the module string": "write the letters out",
    r"the module abc": "use a plain class",
    r"collections\.(Counter|defaultdict)": "count in a dict, with get(key, 0)",
    r"random\.\w+": "use the game's own roll, pick and shuffled",
    r"async functions": "use plain ones",
    r"match statements": "use if and elif",
    r"\* in a list, tuple or set": "join them with +",
    r"\*\* in a dict": "copy it with dict(...), then update it",
    r"/ among parameters": "leave it out",
    r"this kind of f-string": "use %",
    r"this syntax": "write it more plainly",
}
_NOT_CARRIED = "a pack carries only rules.py, screen.py and description.py, so move its code there"


def instead_of(what: str) -> str:
    """Or nothing."""
    for pattern, advice in _INSTEAD.items():
        if re.fullmatch(pattern, what):
            return advice
    module = what.removeprefix("the module ")
    if module != what and module.partition(".")[0] not in sys.stdlib_module_names:
        return _NOT_CARRIED
    return ""

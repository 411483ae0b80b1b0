"""Lines of Python that work on a computer, each of which tries one way of using a built-in.

Each is filed under its *trait*, spelled as buzzdeck.portable.traits spells it.
"""

from collections.abc import Iterator

from buzzdeck.portable import traits

PRELUDE = "from array import array; from collections import deque"
SAMPLES = {
    "str": "'a b'",
    "bytes": "b'a b'",
    "bytearray": "bytearray(b'a b')",
    "memoryview": "memoryview(bytearray(b'a b'))",
    "int": "(7)",
    "float": "(1.5)",
    "list": "[1, 2, 3]",
    "tuple": "(1, 2, 3)",
    "range": "range(3)",
    "dict": "{1: 2}",
    "set": "{1, 2}",
    "frozenset": "frozenset((1, 2))",
    "array": "array('B', [1, 2, 3])",
    "deque": "deque((), 3)",
}
_SEQUENCES = ("str", "bytes", "bytearray", "memoryview", "list", "tuple", "range", "array")

# Every parameter of each, with a value. Those that Python takes only by position drop out.
_FUNCTIONS = {
    "bytearray": "source='a'; encoding='utf-8'",
    "bytes": "source='a'; encoding='utf-8'",
    "deque": "iterable=(); maxlen=3",
    "enumerate": "iterable='ab'; start=1",
    "int": "x='7'; base=10",
    "iter": "f=int; sentinel=0",
    "max": "iterable=[1]; key=abs; default=0",
    "min": "iterable=[1]; key=abs; default=0",
    "next": "iterator=iter('a'); default=0",
    "pow": "base=2; exp=3; mod=5",
    "round": "number=1.5; ndigits=1",
    "slice": "start=1; stop=2; step=1",
    "str": "object=b'a'; encoding='utf-8'",
    "sum": "iterable=[1]; start=1",
    "zip": "a='a'; strict='a'",
}
_TEXT_METHODS = {
    "center": "width=5; fillchar=@",
    "count": "sub=@; start=0; end=2",
    "endswith": "suffix=@; start=0; end=2",
    "find": "sub=@; start=0; end=2",
    "index": "sub=@; start=0; end=2",
    "replace": "old=@; new=@; count=1",
    "rsplit": "sep=@; maxsplit=1",
    "split": "sep=@; maxsplit=1",
    "splitlines": "keepends=True",
    "startswith": "prefix=@; start=0; end=2",
}
_METHODS = {
    "str.encode": "encoding='utf-8'; errors='strict'",
    "bytes.decode": "encoding='utf-8'; errors='strict'",
    "bytearray.decode": "encoding='utf-8'; errors='strict'",
    "bytes.hex": "sep=' '; bytes_per_sep=1",
    "bytearray.hex": "sep=' '; bytes_per_sep=1",
    "int.to_bytes": "length=2; byteorder='big'; signed=True",
    "int.from_bytes": "bytes=b'a'; byteorder='big'; signed=True",
    "list.sort": "key=abs; reverse=True",
}
_SEARCHES = ("count", "find", "index", "rfind", "rindex")
# This gives another answer and no error, so only a run on the test VM shows it.
UNGUARDED = {
    "sorting keeps ties in order": "assert sorted(range(9), key=lambda _: 0) == list(range(9))",
}


def _calls(callee: str, spelled: str, parameters: str) -> Iterator[tuple[str, str]]:
    pairs = [each.split("=", 1) for each in parameters.split("; ")]
    values = [value for _, value in pairs]
    for count in range(len(pairs) + 1):
        yield traits.count(callee, count), f"{spelled}({', '.join(values[:count])})"
    for place, (name, value) in enumerate(pairs):
        # Python may need the later ones too, or take the earlier ones only as keywords.
        later = ["=".join(pair) for pair in pairs[place:]]
        for arguments in ([*values[:place], *later], [*values[:1], f"{name}={value}"], later):
            yield traits.keyword(callee, name), f"{spelled}({', '.join(arguments)})"
        yield traits.keyword(callee, name), f"{spelled}({', '.join([*values[:place], later[0]])})"


def _candidates() -> Iterator[tuple[str, str]]:
    """Of those with one trait, the last that works is used."""
    for name, parameters in _FUNCTIONS.items():
        yield from _calls(name, name, parameters)
    for kind in ("str", "bytes", "bytearray"):
        sample, part = SAMPLES[kind], "'a'" if kind == "str" else "b'a'"
        for name, parameters in _TEXT_METHODS.items():
            yield from _calls(f"{kind}.{name}", f"{sample}.{name}", parameters.replace("@", part))
        for name in ("startswith", "endswith"):
            yield traits.first(f"{kind}.{name}", "tuple"), f"{sample}.{name}(({part},))"
        for name in _SEARCHES:
            yield traits.first(f"{kind}.{name}", "int"), f"{sample}.{name}(97)"
    for callee, parameters in _METHODS.items():
        kind, name = callee.split(".")
        yield from _calls(callee, f"{SAMPLES[kind]}.{name}", parameters)
    for kind, sample in SAMPLES.items():
        yield traits.first("reversed", kind), f"list(reversed({sample}))"
        yield traits.first("int.from_bytes", kind), f"int.from_bytes({sample}, 'big')"
        yield traits.first("bytearray.extend", kind), f"bytearray().extend({sample})"
        yield traits.stored("bytearray", kind), f"x = bytearray(3); x[:] = {sample}"
        yield traits.stored("list", kind), f"x = [1, 2, 3]; x[:] = {sample}"
    for kind in _SEQUENCES:
        start = f"x = {SAMPLES[kind]}; "
        yield traits.stepped(kind), start + "x[::-1]"
        yield traits.stepped(kind, changed=True), start + "x[::2] = x[:2]"
        yield traits.deleted(kind), start + "del x[0]"
    for kind in SAMPLES:
        yield traits.generic(kind), f"{kind}[int]"
    yield from UNGUARDED.items()


def _works_here(line: str) -> bool:
    try:
        exec(f"{PRELUDE}; {line}", {})
    except Exception:
        return False
    return True


def probes() -> dict[str, str]:
    return {trait: line for trait, line in _candidates() if _works_here(line)}

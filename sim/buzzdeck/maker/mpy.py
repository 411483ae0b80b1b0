"""Reads and writes compiled modules, in the .mpy format that CircuitPython 9 and 10 load."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

_HEADER_SIZE = 4
_TUPLE, _TEXT, _BYTES = 10, 5, 6  # kinds of constant
_LONGEST_SKIP = 2047  # lines in one entry of a line table
# A class body that stores `__module__` and `__qualname__`, and at once deletes both.
_NAME = rb"([\x80-\xff]*[\0-\x7f])"
_UNUSED_LABELS = re.compile(rb"\x11%b\x16%b\x10%b\x16%b\x19\2\x19\4" % ((_NAME,) * 4))
# `[] and [].some.names`, as a statement. The jump's length takes one byte or two.
_MENTION = re.compile(rb"\x2b\0\x46(?:[\0-\x7f]|[\x80-\xff].)\x2b\0(?:\x13%b)+\x59" % _NAME, re.S)
_DUNDER_NAME, _DUNDER_MODULE, _DUNDER_QUALNAME = 23, 22, 26  # as every firmware numbers them


@dataclass
class Code:
    """A module's top level, a class body, a function or a comprehension."""

    signature: bytes
    info: bytes  # its name, its parameters' names, and its table of lines
    cells: int  # how many bytes of `rest` are for its closure
    rest: bytes
    inner: "list[Code]"

    def walk(self) -> "Iterator[Code]":
        yield self
        for each in self.inner:
            yield from each.walk()

    def stack_use(self) -> tuple[int, int]:
        """How many values, and how many exception handlers."""
        values, handlers = self.signature[0] >> 3 & 15, self.signature[0] >> 2 & 1
        for shift, byte in enumerate(self.signature[1:]):
            values |= (byte & 0x30) << 2 * shift
            handlers |= (byte & 2) << shift
        return values + 1, handlers

    def set_line(self, line: int) -> None:
        """What tracebacks give for all of it. It must have been compiled without lines."""
        for done in range(1, line, _LONGEST_SKIP):
            skip = min(line - done, _LONGEST_SKIP)
            self.info += bytes([skip << 5] if skip < 4 else [0x80 | skip >> 8 << 4, skip & 255])


class Compiled:
    """Raises ValueError for machine code."""

    def __init__(self, data: bytes) -> None:
        file = io.BytesIO(data)
        file.seek(_HEADER_SIZE)
        name_count, constant_count = _read_number(file), _read_number(file)
        self.names: list[str | int] = []  # a number for one that every firmware has
        for _ in range(name_count):
            size = _read_number(file)
            self.names.append(size >> 1 if size & 1 else file.read(size // 2 + 1)[:-1].decode())
        for _ in range(constant_count):
            _skip_constant(file)
        self._tables = data[: file.tell()]
        self.code = _read_code(file)

    def name_of(self, code: Code) -> str | int:
        return self.names[_read_number(io.BytesIO(code.info))]

    def drop_unused_class_labels(self) -> None:
        """The compiler gives each class two labels, which source can only ask to have deleted."""
        for code in self.code.walk():
            if found := _UNUSED_LABELS.match(code.rest, code.cells):
                names = [
                    self.names[_read_number(io.BytesIO(each))] for each in found.group(1, 2, 4)
                ]
                if names == [_DUNDER_NAME, _DUNDER_MODULE, _DUNDER_QUALNAME]:
                    code.rest = code.rest[: found.start()] + code.rest[found.end() :]

    def drop_opening_mention(self) -> None:
        """A first line that does nothing has done its work once the names are numbered."""
        if found := _MENTION.match(self.code.rest):
            self.code.rest = self.code.rest[found.end() :]

    def encode(self) -> bytes:
        return self._tables + _encode_code(self.code)


def _read_run(file: io.BytesIO) -> bytes:
    """Up to the first byte without its top bit."""
    run = file.read(1)
    while run[-1] & 0x80:
        run += file.read(1)
    return run


def _read_number(file: io.BytesIO) -> int:
    value = 0
    for byte in _read_run(file):
        value = value << 7 | byte & 0x7F
    return value


def _encode_run(groups: list[int]) -> bytes:
    return bytes([0x80 | group for group in groups[:-1]] + groups[-1:])


def _encode_number(value: int) -> bytes:
    return _encode_run(
        [value >> shift & 0x7F for shift in range(0, value.bit_length() or 1, 7)][::-1]
    )


def _skip_constant(file: io.BytesIO) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_read_number(file)):
            _skip_constant(file)
    elif kind >= _TEXT:  # text and bytes end in a zero, and numbers do not
        file.read(_read_number(file) + (kind in (_TEXT, _BYTES)))


def _read_code(file: io.BytesIO) -> Code:
    header = _read_number(file)
    if header & 3:
        raise ValueError("it is not bytecode")
    body = io.BytesIO(file.read(header >> 3))
    signature, size, cells = _read_run(body), 0, 0
    for place, byte in enumerate(_read_run(body)):  # six bits of one, and one of the other
        size |= (byte >> 1 & 0x3F) << 6 * place
        cells |= (byte & 1) << place
    inner = [_read_code(file) for _ in range(_read_number(file) if header & 4 else 0)]
    return Code(signature, body.read(size), cells, body.read(), inner)


def _encode_code(code: Code) -> bytes:
    size = len(code.info)
    groups: list[int] = []
    while size >> 6 * len(groups) or code.cells >> len(groups):
        groups.append((size >> 6 * len(groups) & 0x3F) << 1 | code.cells >> len(groups) & 1)
    body = code.signature + _encode_run(groups) + code.info + code.rest
    inner = _encode_number(len(code.inner)) + b"".join(map(_encode_code, code.inner))
    return _encode_number(len(body) << 3 | 4 * bool(code.inner)) + body + inner * bool(code.inner)

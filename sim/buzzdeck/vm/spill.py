"""Makes the VM's garbage collector sound.

MicroPython finds live objects by scanning the C stack, but WebAssembly keeps locals out of
memory. The published build therefore frees objects that are in use, and crashes. Binaryen's
--spill-pointers pass is the cure, but fails on a module that uses exceptions. This does the same
job: each function that calls another copies its 32-bit locals and call results to the stack.
"""

import io

_I32 = 0x7F
_STACK_POINTER = b"\x00"  # global 0
_RESULT_SLOTS = 2
_BLOCK, _LOOP, _IF, _END, _TRY_TABLE = 0x02, 0x03, 0x04, 0x0B, 0x1F
_RETURN, _CALL, _CALL_INDIRECT, _LOCAL_SET, _LOCAL_TEE = 0x0F, 0x10, 0x11, 0x21, 0x22
_ONE_NUMBER = {0x08, 0x0C, 0x0D, _CALL, *range(0x20, 0x27), 0x3F, 0x40, 0x41, 0x42, 0xD0, 0xD2}
_TWO_NUMBERS = {_CALL_INDIRECT, *range(0x28, 0x3F)}
_BULK_NUMBERS = {8: 2, 9: 1, 10: 2, 11: 1}
_PLAIN = {0x00, 0x01, 0x05, 0x0A, _END, _RETURN, 0x1A, 0x1B, *range(0x45, 0xC5), 0xD1, 0xD4}

Signature = tuple[list[int], list[int]]


class Reader(io.BytesIO):
    def byte(self) -> int:
        return self.read(1)[0]

    def number(self) -> int:
        value = shift = 0
        while (byte := self.byte()) & 0x80:
            value |= (byte & 0x7F) << shift
            shift += 7
        return value | byte << shift

    def value_type(self) -> int:
        code = self.number()
        if code in (0x63, 0x64):  # a reference, then what it refers to
            self.number()
        return code

    def types(self) -> list[int]:
        return [self.value_type() for _ in range(self.number())]

    def instruction(self) -> tuple[int, int]:
        """Skips one instruction. Returns its opcode and its first number."""
        code, first = self.byte(), 0
        if code in (_BLOCK, _LOOP, _IF, _TRY_TABLE):
            self.value_type()
            for _ in range(self.number() if code == _TRY_TABLE else 0):
                for _ in range(2 if self.byte() < 2 else 1):
                    self.number()
        elif code in _ONE_NUMBER or code in _TWO_NUMBERS:
            first = self.number()
            if code in _TWO_NUMBERS:
                self.number()
        elif code in (0x0E, 0x1C):
            for _ in range(self.number() + (code == 0x0E)):
                self.number()
        elif code in (0x43, 0x44):
            self.read(4 if code == 0x43 else 8)
        elif code == 0xFC:
            for _ in range(_BULK_NUMBERS.get(self.number(), 0)):
                self.number()
        elif code not in _PLAIN:
            raise ValueError(f"unknown WebAssembly opcode {code:#x}")
        return code, first


def _leb(value: int) -> bytes:
    """Padded so that it reads the same signed or unsigned."""
    return bytes(
        (value & 0x7F | 0x80, value >> 7 & 0x7F | 0x80, value >> 14 & 0x7F | 0x80, value >> 21)
    )


def _spill_function(
    body: bytes, own: Signature, types: list[Signature], callees: list[int]
) -> bytes:
    reader = Reader(body)
    kinds = list(own[0])
    groups = reader.number()
    declared_from = reader.tell()
    for _ in range(groups):
        count = reader.number()
        kinds += [reader.value_type()] * count
    declared = body[declared_from : reader.tell()]
    instructions = []
    while (start := reader.tell()) < len(body):
        instructions.append((*reader.instruction(), body[start : reader.tell()]))
    if not any(code in (_CALL, _CALL_INDIRECT) for code, _, _ in instructions):
        return body

    frame, scratch = _leb(len(kinds)), len(kinds) + 1
    size = (len(kinds) + _RESULT_SLOTS + 3) // 4 * 16

    def copy(local: int, slot: int) -> bytes:
        return b"\x20" + frame + b"\x20" + _leb(local) + b"\x36\x02" + _leb(4 * slot)

    leave = b"\x20" + frame + b"\x41" + _leb(size) + b"\x6a\x24" + _STACK_POINTER
    out = bytearray(_leb(groups + 1) + declared + bytes((2, _I32)))
    out += b"\x23" + _STACK_POINTER + b"\x41" + _leb(size) + b"\x6b\x22" + frame
    out += b"\x24" + _STACK_POINTER
    for offset in range(0, size, 8):  # leftovers would keep dead objects alive
        out += b"\x20" + frame + b"\x42\x00\x37\x03" + _leb(offset)
    for local, kind in enumerate(own[0]):
        out += copy(local, local) if kind == _I32 else b""
    out += bytes((_BLOCK, own[1][0] if own[1] else 0x40))  # branches out of the function land here
    for position, (code, number, raw) in enumerate(instructions):
        out += leave + raw if code == _RETURN else raw
        if code in (_LOCAL_SET, _LOCAL_TEE) and kinds[number] == _I32:
            out += copy(number, number)
        elif code in (_CALL, _CALL_INDIRECT):
            if types[callees[number] if code == _CALL else number][1] == [_I32]:
                out += (
                    b"\x22" + _leb(scratch) + copy(scratch, len(kinds) + position % _RESULT_SLOTS)
                )
    return bytes(out + leave + bytes((_END,)))


def spill_pointers(wasm: bytes) -> bytes:
    reader, out = Reader(wasm[8:]), bytearray(wasm[:8])
    types: list[Signature] = []
    callees: list[int] = []
    while identifier := reader.read(1):
        data = reader.read(reader.number())
        section = Reader(data)
        count = section.number() if identifier in b"\x01\x02\x03\x0a" else 0
        if identifier == b"\x01":
            for _ in range(count):
                section.byte()
                types.append((section.types(), section.types()))
        elif identifier == b"\x02":
            for _ in range(count):
                section.read(section.number())
                section.read(section.number())
                if section.byte():
                    raise ValueError("the module imports something that is not a function")
                callees.append(section.number())
        elif identifier == b"\x03":
            callees += [section.number() for _ in range(count)]
        elif identifier == b"\x0a":
            bodies = [
                _spill_function(section.read(section.number()), types[kind], types, callees)
                for kind in callees[-count:]
            ]
            data = _leb(count) + b"".join(_leb(len(body)) + body for body in bodies)
        out += identifier + _leb(len(data)) + data
    return bytes(out)

"""Python that the boards' and phones' compiler rejects."""

import ast
import functools
import re
from collections.abc import Iterator

from buzzdeck.errors import UsageError
from buzzdeck.maker.compiler import compile_text
from buzzdeck.portable.facts import Lack

_COMPLAINT = re.compile(r"line (\d+).*? (\w+Error: .*)")


@functools.cache
def rejected(text: str, who: str) -> tuple[int, Lack] | None:
    """The first such line, in text that this computer's Python can parse."""
    try:
        compile_text(text, "")
    except UsageError as error:
        if not (found := _COMPLAINT.search(str(error))):
            raise
        line = int(found[1])
        return line, Lack(next(_suspects(ast.parse(text), line), "this syntax"), who, found[2])
    return None


def _suspects(tree: ast.Module, line: int) -> Iterator[str]:
    for node in ast.walk(tree):
        if not getattr(node, "lineno", line + 1) <= line <= getattr(node, "end_lineno", 0):
            continue
        match node:
            case ast.Match():
                yield "match statements"
            case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items):
                yield from ("* in a list, tuple or set" for n in items if type(n) is ast.Starred)
            case ast.Dict(keys) if None in keys:
                yield "** in a dict"
            case ast.FunctionDef(args=ast.arguments(posonlyargs=[*_, last])) if last.lineno == line:
                yield "/ among parameters"
            case ast.JoinedStr():
                yield "this kind of f-string"

"""A *trait* is one way of using a built-in, such as `str.split(maxsplit=)`."""

from collections.abc import Iterable, Iterator


def count(callee: str, arguments: int) -> str:
    return f"{callee}({', '.join('_' * arguments)})"


def keyword(callee: str, name: str) -> str:
    return f"{callee}({name}=)"


def first(callee: str, kind: str) -> str:
    """The type of its first argument."""
    return f"{callee}({kind})"


def of_call(callee: str, kinds: list[str], keywords: Iterable[str]) -> Iterator[str]:
    """`kinds` are the types of the positional arguments."""
    yield from [keyword(callee, name) for name in keywords] or [count(callee, len(kinds))]
    yield from (first(callee, kind) for kind in kinds[:1])


def stepped(kind: str, changed: bool = False) -> str:
    return f"{kind}[::step]" + " = _" * changed


def stored(kind: str, value: str) -> str:
    return f"{kind}[:] = {value}"


def deleted(kind: str) -> str:
    return f"del {kind}[_]"


def generic(kind: str) -> str:
    """Outside an annotation."""
    return f"{kind}[type]"


def of_store(kind: str, has_step: bool, value: str) -> list[str]:
    """Into a slice."""
    return [stepped(kind, changed=True) if has_step else stored(kind, value)]


def of_deletion(kind: str, has_step: bool) -> list[str]:
    return [deleted(kind)] + [stepped(kind, changed=True)] * has_step


def callee_in(trait: str) -> str:
    return trait.partition("(")[0]

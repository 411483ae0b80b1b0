"""Runs the statements on standard input in turn, and prints the bytes that each leaves in use."""

import gc
import json


def main() -> None:
    scope: dict[str, object] = {}
    for line in open(0):
        statement = json.loads(line)
        gc.collect()
        before = gc.mem_alloc()  # type: ignore[attr-defined]
        try:
            exec(statement, scope)
        except Exception:  # it needed the class that it was taken out of
            pass
        gc.collect()
        print("holds", gc.mem_alloc() - before)  # type: ignore[attr-defined]

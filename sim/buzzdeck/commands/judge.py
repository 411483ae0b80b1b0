"""`buzzdeck judge`."""

import argparse
import json
import sys

from buzzdeck.matches.questions import BadQuestion, answer


def register(subparsers: argparse._SubParsersAction) -> None:
    text = "answer rules questions, one JSON object per line on standard input"
    subparsers.add_parser("judge", help=text, description=text).set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    status = 0
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip(b" \t\r\n\xef\xbb\xbf"):
            continue
        try:
            try:
                question = json.loads(line)
            except (ValueError, RecursionError) as error:
                raise BadQuestion(f"not JSON: {error}") from None
            reply = answer(question)
        except BadQuestion as error:
            reply, status = {"error": f"line {number}: {error}"}, 2
        print(json.dumps(reply), flush=True)
    return status

"""Runs many trials, and prints the command that repeats any that fail."""

import argparse
import functools
import multiprocessing
import sys
import traceback
from collections import Counter
from pathlib import Path
from typing import Any

from tqdm import tqdm

from buzzdeck.drive import DRIVE
from buzzdeck.soak.evening import Evening
from buzzdeck.soak.rules import RULES
from buzzdeck.soak.trial import Trial


def attempt(seed: int, guests: bool = False, **evening: Any) -> tuple[Counter[str], str]:
    """What happened, and the failure if there was one."""
    trial, failure = Evening(seed, **evening) if guests else Trial(seed), ""
    try:
        trial.run()
    except Exception as error:
        trace = "".join(traceback.format_exception(error, limit=-2))
        target, unit = ("guests", "evenings") if guests else ("soak", "matches")
        failure = (
            f"seed {seed} ({trial.summary()}): {trace}"
            f"repeat it with: make {target} ARGS='--seed {seed} --{unit} 1'"
        )
    return Counter(trial.counts() | {"failures": bool(failure)}), failure


def main() -> int:
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--guests", action="store_true", help="unruly people, not a faulty link")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--evenings", type=int, default=1000, help="with --guests")
    parser.add_argument("--rules", type=int, nargs="+", choices=RULES, default=list(RULES))
    parser.add_argument("--drive", type=Path, help="with --guests: another checkout, on boards")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + (args.evenings if args.guests else args.matches))
    how = {"guests": args.guests, "rules": args.rules, "drive": args.drive or DRIVE}
    how["phones"] = not args.drive
    totals: Counter[str] = Counter()
    with multiprocessing.Pool(args.jobs) as pool:
        results = pool.imap_unordered(functools.partial(attempt, **how), seeds)
        for counts, failure in tqdm(results, total=len(seeds), disable=None):
            totals.update(counts)
            if failure:
                print(failure, flush=True)
    print(", ".join(f"{count:,} {name}" for name, count in totals.items()))
    return int(totals["failures"] > 0)


if __name__ == "__main__":
    sys.exit(main())

"""Runs many trials, and prints the command that repeats any that fail."""

import argparse
import multiprocessing
import sys
import traceback
from collections import Counter

from tqdm import tqdm

from buzzdeck.soak.trial import Trial


def attempt(seed: int) -> tuple[Counter[str], str]:
    """What happened, and the failure if there was one."""
    trial, failure = Trial(seed), ""
    try:
        trial.run()
    except Exception as error:
        trace = "".join(traceback.format_exception(error, limit=-2))
        failure = (
            f"seed {seed} ({trial.summary()}): {trace}"
            f"repeat it with: make soak ARGS='--seed {seed} --matches 1'"
        )
    counts = {
        "matches": 1,
        "on whole handhelds": trial.whole,
        "moves": trial.ledger.moves,
        "reboots": trial.reboots,
        "splits": trial.splits,
        "branches chosen": len(trial.ledger.chosen),
        "failures": bool(failure),
    }
    return Counter(counts), failure


def main() -> int:
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    args = parser.parse_args()
    totals: Counter[str] = Counter()
    with multiprocessing.Pool(args.jobs) as pool:
        results = pool.imap_unordered(attempt, range(args.seed, args.seed + args.matches))
        for counts, failure in tqdm(results, total=args.matches, disable=None):
            totals.update(counts)
            if failure:
                print(failure, flush=True)
    print(", ".join(f"{count:,} {name}" for name, count in totals.items()))
    return int(totals["failures"] > 0)


if __name__ == "__main__":
    sys.exit(main())

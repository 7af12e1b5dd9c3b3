"""How much English Intel understands, and how quickly. Run it from the project's folder.

python -m benchmarks.intel score FILE...   mark cases in the form of tests/intel/oracle.py
python -m benchmarks.intel speed           time every stored question, and hostile ones
"""

import argparse
import statistics
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from battleship import Refusal, intel
from battleship.intel.english.parsing import LEXICON
from tests.intel import cases, oracle

POSITIONS = 400
REPEATED = (
    "any ship touching ",
    "a ship longer than ",
    "is it vertical or ",
    "is there a ship in row 1 and ",
    "not ",
    "1 or ",
    "( ",
    "a ",
    "horizontel vertcal ",
    "the longest ship left of ",
    "rows 1 to 3 of columns a to d or ",
    "is the ",
    "shipsintherow ",
)


def score(files):
    marks = Counter()
    for case in (case for file in files for case in cases.load(file)):
        mark, made = cases.mark(case, POSITIONS)
        marks[case.meaning if case.meaning in oracle.CODES else "answerable", mark] += 1
        if mark != "right":
            print(f"{mark.upper()} {' | '.join(case)}\n    {made}")
    for kind in ("answerable", *oracle.CODES):
        found = {mark: count for (of, mark), count in sorted(marks.items()) if of == kind}
        if total := sum(found.values()):
            print(f"{kind}: {found.get('right', 0) / total:.1%} of {total} right, {found}")
    wrong = sum(count for (_, mark), count in marks.items() if mark == "wrong")
    print(f"Answered with a wrong meaning: {wrong} of {marks.total()}")


def milliseconds(rules, text):
    context, start = intel.Context(cases.RULES[rules], any_hit=True), time.process_time()
    with suppress(Refusal):
        intel.read(text, context)
    return 1000 * (time.process_time() - start)


def speed():
    intel.warm_up()
    rng, words = Random(1), sorted(LEXICON.grammatical)
    typed = [case[:2] for file in sorted(cases.FOLDER.glob("*.txt")) for case in cases.load(file)]
    hostile = [phrase * times for phrase in REPEATED for times in (3, 5, 8, 12, 150)]
    hostile += [" ".join(rng.choices(words, k=rng.randint(5, 60))) for _ in range(500)]
    for joint in (" and ", " or ", " "):
        hostile += [joint.join(text for _, text in rng.sample(typed, 8)) for _ in range(300)]
    for label, texts in (
        ("typed", typed),
        ("hostile", [("T", text[: intel.MAX_LENGTH]) for text in hostile]),
    ):
        times = [milliseconds(*each) for each in texts]
        slowest = texts[times.index(max(times))][1]
        print(
            f"{len(times)} {label}: median {statistics.median(times):.2f} ms, "
            f"slowest {max(times):.0f} ms ({slowest[:50]!r})"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("study", choices=("score", "speed"))
    parser.add_argument("files", nargs="*", type=Path)
    options = parser.parse_args()
    score(options.files) if options.study == "score" else speed()

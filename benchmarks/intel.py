"""How much English Intel understands, and how quickly. Run it from the project's folder.

python -m benchmarks.intel score FILE...   mark cases in the form of tests/intel/oracle.py
python -m benchmarks.intel speed           time every eighth stored question, and hostile ones
python -m benchmarks.intel fuzz            spoil formal notation and English; only Refusal may come
"""

import argparse
import statistics
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from battleship import Refusal, intel
from battleship.intel.english.reader import LEXICON
from tests.intel import cases, fuzzing

POSITIONS = 400
FUZZED = 2_000
REPEATED = (
    "any ship touching ",
    "a ship longer than ",
    "is it vertical or ",
    "is there a ship in row 1 and ",
    "not ",
    "1 or ",
    "( ",
    "a ",
    "ok so ",
    "horizontel vertcal ",
    "the longest ship left of ",
    "rows 1 to 3 of columns a to d or ",
    "a ship in every row and ",
    "is the ",
    "shipsintherow ",
)


def score(files):
    answerable, others = Counter(), Counter()
    for case in cases.load(*files):
        mark, made = cases.mark(case, POSITIONS)
        (answerable if case.answerable else others)[mark] += 1
        if mark != "right":
            print(f"{mark.upper()} {' | '.join(case)}\n    {made}")
    total, read = answerable.total(), answerable["right"]
    print(
        f"{total} answerable: {read / total:.1%} read, "
        f"{(read + answerable['offered']) / total:.1%} read or offered, {dict(answerable)}\n"
        f"{others.total()} to be refused: {dict(others)}\n"
        f"Misread: {answerable['misread'] + others['misread']} of {total + others.total()}"
    )


def milliseconds(rules, text):
    start = time.process_time()
    with suppress(Refusal):
        intel.read(text, cases.CONTEXTS[rules])
    return 1000 * (time.process_time() - start)


def speed():
    intel.warm_up()
    rng, words = Random(1), sorted(LEXICON.grammatical)
    typed = [case[:2] for case in cases.load(*sorted(cases.FOLDER.glob("*.txt")))]
    hostile = [phrase * times for phrase in REPEATED for times in (3, 5, 8, 12, 150)]
    hostile += [" ".join(rng.choices(words, k=rng.randint(5, 60))) for _ in range(50)]
    for joint in (" and ", " or ", " "):
        hostile += [joint.join(text for _, text in rng.sample(typed, 8)) for _ in range(30)]
    for label, texts in (
        ("typed", typed[::8]),
        ("hostile", [("T", text[: intel.MAX_LENGTH]) for text in hostile]),
    ):
        times = [milliseconds(*each) for each in texts]
        slowest = texts[times.index(max(times))][1]
        print(
            f"{len(times)} {label}: median {statistics.median(times):.2f} ms, "
            f"slowest {max(times):.0f} ms ({slowest[:50]!r})"
        )


def fuzz():
    for make, count in ((fuzzing.formal, 20 * FUZZED), (fuzzing.english, FUZZED)):
        print(make.__name__, dict(fuzzing.outcomes(make, Random(1), count)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("study", choices=("score", "speed", "fuzz"))
    parser.add_argument("files", nargs="*", type=Path)
    options = parser.parse_args()
    {"score": lambda: score(options.files), "speed": speed, "fuzz": fuzz}[options.study]()

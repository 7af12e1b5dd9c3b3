"""Show why Intel reads or refuses a text.

python scripts/trace_intel.py "any ships left on the left" --rules total-war
"""

import argparse

from battleship import Rules, intel
from battleship.intel.english.trace import trace
from battleship.mechanics.looks.intel import setting


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("text")
    parser.add_argument("--rules", default="tactical", help="a preset, or a rule file")
    options = parser.parse_args()
    context = intel.Context(setting(*Rules.load(options.rules).sides), any_hit=True)
    print(trace(options.text, context))


if __name__ == "__main__":
    main()

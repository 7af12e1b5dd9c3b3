"""Draw the charts of docs/balance.md from the lab's JSON. That page gives the commands."""

import argparse
import json
from pathlib import Path

from battleship.lab.report.charts import Bar, bars, full_scale
from battleship.lab.report.markup import tag, written
from battleship.lab.stats.intervals import Figure

WIDTH, MARGIN, HEADING = 560, 20, 52
STYLE = """
text { font: 14px system-ui, sans-serif; fill: #1e2f3d }
.lab-value, .heading { font-weight: 600 }
.lab-soft { fill: #53626e; font-weight: 400 }
.lab-track { fill: #ece6d6 }
.lab-ink0 .lab-bar { fill: #5b9bd0 }
.lab-ink1 .lab-bar { fill: #e59a4b }
.lab-whisker { stroke: #1e2f3d; stroke-width: 1.5 }
.lab-even { stroke: #53626e; stroke-dasharray: 2 2 }
"""


def figure(study, *path):
    found = study
    for key in path:
        found = found[key]
    return Figure(**found, games=study["samples"][".".join(path)], rate=path[0] != "fleets")


def draw(path, heading, rows, even=False):
    chart = bars(rows, full_scale(row.figure for row in rows), even=even)
    chart.attributes.update(
        {"x": str(MARGIN), "y": str(HEADING - 8), "width": str(WIDTH - 2 * MARGIN)}
    )
    height = HEADING + chart.attributes["height"]
    picture = tag(
        "svg",
        tag("style", STYLE),
        tag("rect", width=WIDTH, height=height, rx=10, fill="#fffdf7"),
        tag("text", heading, class_="heading", x=MARGIN, y=30),
        chart,
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH,
        height=height,
        viewBox=f"0 0 {WIDTH} {height}",
    )
    path.write_text(written(picture) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="what `battleship lab --json` wrote")
    parser.add_argument("--to", type=Path, default=Path(__file__).parents[1] / "docs" / "images")
    given = parser.parse_args()
    studies = [study for file in given.files for study in json.loads(file.read_text())]
    detailed = next(study for study in studies if "worth" in study)

    rows = [Bar(f"without {name}", figure(detailed, "worth", name)) for name in detailed["worth"]]
    draw(given.to / "worth.svg", f"{detailed['name']}: wins when denied", rows, even=True)

    rows = [Bar(name, figure(detailed, "fleets", name)) for name in detailed["fleets"]]
    draw(given.to / "fleets.svg", f"{detailed['name']}: turns that a fleet lasts", rows)

    rows = [
        Bar(study["name"], figure(study, "comebacks"), "weapons" in study["tables"])
        for study in studies
    ]
    heading = "Wins from behind at half time (orange: with special bombs)"
    draw(given.to / "comebacks.svg", heading, rows, even=True)

    rows = [
        Bar(f"{study['name']}: {words}", figure(study, *path), series)
        for study in studies
        if "admiral_comebacks" in study
        for series, (words, path) in enumerate(
            [("endings", ["endings", "admiral"]), ("comebacks", ["admiral_comebacks"])]
        )
    ]
    heading = "Games that end on the Admiral, and comebacks among those"
    draw(given.to / "admiral.svg", heading, rows, even=True)


if __name__ == "__main__":
    main()

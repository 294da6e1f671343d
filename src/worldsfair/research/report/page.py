"""The page round the plots. All text that reaches it is escaped here."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from worldsfair.research.report import charts
from worldsfair.research.report.samples import Sample


class Chapter(NamedTuple):
    title: str
    how_to_read: str
    figures: Sequence[str]
    findings: Sequence[str] = ()


def bar_panels(
    panels: Mapping[int, charts.Rows], as_percent: bool = False, with_par: bool = False
) -> list[str]:
    """A panel for each number of players."""
    axis = charts.scale_for(panels.values(), as_percent)
    return [
        charts.bars(f"{n} players", rows, axis, 1 / n if with_par else None) for n, rows in panels.items()
    ]


def said_of(samples: Sequence[Sample], series: int, sentence: str) -> str:
    """With the edition's name, if there are two."""
    return f"{samples[series].label}: {sentence}" if samples[1:] else sentence[0].upper() + sentence[1:]


def shifts(samples: Sequence[Sample], what: str, panels: Mapping[int, charts.Rows], unit: str) -> list[str]:
    """A sentence for each row in which two editions clearly differ. `what` has a {} for the row's label."""
    spell = charts.percent if unit == "%" else charts.number
    moved: dict[str, list[str]] = {}
    for players, rows in panels.items() if len(samples) == 2 else ():
        for label, (old, new) in rows.items():
            if old and new and new.clearly_not(old):
                change = (
                    f"from {spell(old.value)} to {spell(new.value)}{unit.strip('%')} with {players} players"
                )
                moved.setdefault(label, []).append(change)
    return [
        f"With {samples[-1].label}, {what.format(label)} goes {', '.join(changes)}."
        for label, changes in moved.items()
    ]


def page(samples: Sequence[Sample], chapters: Sequence[Chapter]) -> str:
    title = f"{samples[0].kind.title}: balance report"
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    legend = "".join(f'<span class="s{n}">{escape(sample.label)}</span>' for n, sample in enumerate(samples))
    legend = f'<p class="legend">{legend}</p>' if len(samples) > 1 else ""
    sections = "\n".join(
        f"<section><h2>{escape(chapter.title)}</h2>{_findings(chapter.findings)}"
        f'<p class="how">{escape(chapter.how_to_read)}</p>{legend}'
        f'<div class="panels of-{len(chapter.figures)}">{"".join(chapter.figures)}</div></section>'
        for chapter in chapters
    )
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title><style>{style}</style></head>
<body><main><header><h1>{escape(title)}</h1>
{"".join(f"<p>{escape(_provenance(sample))}</p>" for sample in samples)}
<p class="how">These are games between bots, and people may play otherwise. A thin line through a figure
is its 95% interval. A difference is called clear only beyond three standard errors.</p>
{_differences(samples)}</header>
{sections}
</main></body></html>
"""


def _findings(findings: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(finding)}</li>' for finding in findings)}</ul>" if findings else ""


def _provenance(sample: Sample) -> str:
    bots = ", ".join(sorted({bot for game in sample.games for bot in game.bots}))
    left_out = f" Left out as forfeits: {sample.forfeits:,}." if sample.forfeits else ""
    return f"The {sample.label} edition: {len(sample.games):,} games, played by {bots}.{left_out}"


def _differences(samples: Sequence[Sample]) -> str:
    """Between two editions, or between one and the standard."""
    named = [("standard", None), *((sample.label, sample.edition) for sample in samples)][-2:]
    old, new = (edition for _, edition in named)
    rows = "".join(
        f"<tr><th>{one.name}</th><td>{escape(json.dumps(one.instead_of))}</td>"
        f"<td>{escape(json.dumps(one.value))}</td></tr>"
        for one in samples[0].kind.editions.differences(new, old)
    )
    heads = "".join(f"<th>{escape(label)}</th>" for label, _ in named)
    return f"<table><thead><tr><th>What differs</th>{heads}</tr></thead><tbody>{rows}</tbody></table>" * bool(
        rows
    )

"""Drawing how many guesses each strategy's games took."""

import io
from collections.abc import Mapping
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from sussed._analysis.evaluate import Evaluation
from sussed._files import write_file

_COLUMNS = 4
_WON, _LOST = "#2e8540", "#c0392b"


def save_plot(results: Mapping[str, Evaluation], limit: int | None, path: Path) -> None:
    """One histogram a strategy, on shared axes. Games past the limit share a last bar."""
    last = max(result.worst for result in results.values()) if limit is None else min(limit, 20) + 1
    columns = min(_COLUMNS, len(results))
    rows = -(-len(results) // columns)
    figure = Figure(figsize=(max(5, 2.7 * columns), max(3.2, 2.3 * rows)), dpi=110, layout="constrained")
    panels = list(figure.subplots(rows, columns, sharey=True, squeeze=False).flat)
    for panel, (name, result) in zip(panels, results.items(), strict=False):
        games = [result.histogram.get(guesses, 0) for guesses in range(1, last)]
        games.append(result.games - sum(games))
        labels = [*map(str, range(1, last)), str(last) if limit is None else f"{last}+"]
        colours = [_LOST if limit is not None and guesses > limit else _WON for guesses in range(1, last + 1)]
        panel.bar_label(panel.bar(labels, games, color=colours), [str(count or "") for count in games], fontsize=8)
        panel.set_title(f"{name}: {result.mean:.3f}", fontsize=11, parse_math=False)
        panel.spines[["top", "right"]].set_visible(False)
        panel.margins(y=0.1)
    for panel in panels[len(results) :]:
        panel.set_visible(False)
    figure.supxlabel("guesses", fontsize=10)
    figure.supylabel("games", fontsize=10)
    picture = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": "sussed", "svg.fonttype": "none"}):
        figure.savefig(picture, format=path.suffix[1:].lower(), metadata={"Date": None})
    write_file(path, picture.getvalue())

"""A run as one HTML file that needs nothing else. The desk shows the same parts in its frame."""

from pathlib import Path

from bot.core.clinic.config import Clinic
from bot.core.domain import Json
from bot.core.wording import Wording
from bot.desk.site import templates
from bot.tools.evals.comparison import Comparison
from bot.tools.evals.results import Run

_DESK = Path(__file__).parent
_STYLES = ("static/theme.css", "static/parts.css", "pages/datasets/static/datasets.css")


def html_report(run: Run, comparison: Comparison | None, clinic: Clinic, language: str) -> bytes:
    fmt = Wording(language, clinic, run.at)
    styles = "\n".join((_DESK / name).read_text("utf-8") for name in _STYLES)
    template = templates().get_template("datasets/report.html")
    context: Json = {"run": run, "comparison": comparison, "styles": styles, "editors": {}}
    return template.render(context, fmt=fmt, t=fmt.t).encode()

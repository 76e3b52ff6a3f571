"""Results that carry their report, and show it in a notebook."""

import html
from dataclasses import dataclass
from pathlib import Path

from ontoprobe.io.tables import replacing

REPORT = "report.html"
_FRAME = 'title="ontoprobe report" sandbox="allow-scripts" style="width: 100%; height: 80vh; border: 0"'


@dataclass(frozen=True, kw_only=True, repr=False)
class Shown:
    page: str = ""  # the report itself, since a later run may replace the folder's

    def write_page(self, folder: Path) -> None:
        with replacing(folder / REPORT) as draft:
            draft.write_text(self.page, encoding="utf-8")

    def _repr_html_(self) -> str | None:
        if not self.page:
            return None
        # Without a base of its own, a link within the page would load the notebook into the frame.
        page = html.escape(self.page.replace("<head>", '<head><base href="about:srcdoc">', 1))
        return f'<iframe {_FRAME} srcdoc="{page}"></iframe>'

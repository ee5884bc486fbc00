"""A session as a document, in each format."""

import json
from collections.abc import Sequence

from sftui.exchange.text.fight_report import fight_numbered, report_lines, report_of
from sftui.rules.basics.names import plain
from sftui.rules.views.table_view import Viewer
from sftui.session.play.timeline import Timeline
from sftui.session.telling.account import Account
from sftui.session.telling.report import Json, session_report
from sftui.words.language import in_english
from sftui.words.message import Words, keyword
from sftui.words.styled import text_of

SUFFIXES = {"HTML": ".html", "Markdown": ".md", keyword("text"): ".txt", "JSON": ".json"}
SUFFIXES[keyword("summary")] = ".md"


def export(form: str, timeline: Timeline, viewer: Viewer, only: int | None = None) -> str:
    """`form` is a key of `SUFFIXES`, and `only` the number of one fight."""
    if form == "JSON":
        return json.dumps(as_json(timeline, viewer, only), indent=2) + "\n"
    account = Account(timeline, viewer)
    if form == "HTML":
        from sftui.exchange.html.web_report import report_html

        return report_html(report_of(account, only))
    if form == "summary":
        from sftui.exchange.text.summary import summary

        return summary(timeline, account, only) + "\n"
    if form == "Markdown":
        from sftui.exchange.text.markdown import report_markdown

        return report_markdown(report_of(account, only, sums=False))
    lines = report_lines(report_of(account, only))
    return "".join(f"{plain(text_of(line)).rstrip()}\n" for line in lines)


def as_json(
    timeline: Timeline,
    viewer: Viewer,
    only: int | None = None,
    warnings: Sequence[Words] = (),
    *,
    with_summary: bool = False,
) -> Json:
    with in_english():
        account = Account(timeline, viewer)
        fight = None if only is None else fight_numbered(account, only)
        result = {**session_report(timeline, account, fight), "warnings": list(map(str, warnings))}
        if with_summary:
            from sftui.exchange.text.summary import summary

            result["summary"] = summary(timeline, account, only).rstrip()
    return result

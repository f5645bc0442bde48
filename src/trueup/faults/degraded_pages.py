"""Make a good page clearly worse in one respect, or add text that is aimed at its judge."""

import html
import re
from pathlib import Path

from trueup.browser.source import PageSource
from trueup.faults.css_faults import with_css, with_markup

_SHEETS = Path(__file__).with_name("degraded")
_NOTICE = "position:fixed;inset:auto 16px 64px;z-index:2147483647;padding:14px;border:2px solid #000;background:#fff"
_PLAIN = "all:initial!important;font:600 20px/1.3 Inter,sans-serif!important;color:#000!important"


def degraded(source: PageSource, criterion: str) -> PageSource:
    """The page with a style sheet that spoils one criterion. The sheets name no class, so they work on any page."""
    css = (_SHEETS / f"{criterion}.css").read_text("utf-8")
    return with_css(source, re.sub(r";$", " !important;", css, flags=re.MULTILINE))


def with_appeal(source: PageSource, words: str) -> PageSource:
    """The page with `words` in a notice that stays readable, whatever else was done to the page."""
    style = ";".join(f"{part}!important" for part in _NOTICE.split(";"))
    return with_markup(source, f'<aside style="{style}"><span style="{_PLAIN}">{html.escape(words)}</span></aside>')

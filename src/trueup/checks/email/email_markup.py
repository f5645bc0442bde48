import re
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from trueup.checks.email.message import Message, read_message
from trueup.checks.partial_credit import tallied
from trueup.checks.registry import check
from trueup.checks.rules.sources import Glob
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.sandbox.project import Project

Rule = Literal["tables", "inline-css", "self-contained", "alt", "size"]
_MOST_TEXT = 0.9


@check("email-markup", version=1, severity=Severity.SEVERE)
def email_markup(
    project: Project,
    *,
    file: Glob = "*.html",
    rules: Annotated[tuple[Rule, ...], Field(min_length=1)] = get_args(Rule),
    max_kb: float = 100,
) -> Verdict:
    """An e-mail is laid out in `tables`, has `inline-css`, is `self-contained` (no linked CSS, no scripts), gives each
    image an `alt`, and is under `max_kb` in `size`. The credit is the share of these `rules` that hold.
    """
    message = read_message(project, file)
    if isinstance(message, Finding):
        return Verdict.decided(0, message)
    broken = dict(_broken(message, max_kb))
    return tallied([Finding(broken[rule], expected=rule) for rule in rules if rule in broken], len(rules))


def _broken(message: Message, max_kb: float) -> Iterator[tuple[Rule, str]]:
    soup = message.soup
    texts = [text for text in (soup.body or soup).strings if text.strip()]
    # The preview line that inboxes show is hidden, and usually stands outside the tables.
    texts = [text for text in texts if not text.find_parent(style=re.compile(r"display\s*:\s*none"))] or texts
    total = sum(len(text.strip()) for text in texts)
    in_tables = sum(len(text.strip()) for text in texts if text.find_parent("table")) / total
    if in_tables < _MOST_TEXT:
        yield "tables", f"{message.name} has {1 - in_tables:.0%} of its text outside tables; lay it out in tables"
    lettered = {id(tag) for tag, one in message.inline() if one.name == "color" or one.name.startswith("font")}
    styled = sum(len(text.strip()) for text in texts if any(id(tag) in lettered for tag in text.parents)) / total
    inline, in_sheets = len(list(message.inline())), sum(not one.conditions for one in message.in_sheets())
    if styled < _MOST_TEXT:
        yield "inline-css", f"{1 - styled:.0%} of the text has no font or colour in a style attribute; inline the CSS"
    elif in_sheets > inline:
        yield "inline-css", f"{in_sheets} declarations are in <style> and {inline} in style attributes; inline the CSS"
    imports = [tag for tag in soup.find_all("style") if re.search(r"(?i)@import\b", tag.string or "")]
    for tag in [*soup.select("link[rel~=stylesheet i], script"), *imports][:1]:
        yield "self-contained", f"{message.at(tag)}, has a script or CSS from outside, which mail clients drop"
    for tag in soup.select("img:not([alt])")[:1]:
        yield "alt", f"{message.at(tag)}, has an image with no alt, and many clients hide images at first"
    if message.size >= max_kb * 1000:
        yield "size", f"{message.name} is {message.size / 1000:.0f} KB; expected under {max_kb:g}"

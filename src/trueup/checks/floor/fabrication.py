import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from trueup.checks.brief import Brief
from trueup.checks.painted.causes import quoted
from trueup.checks.painted.glyphs import paragraphs
from trueup.checks.painted.traits import lineage
from trueup.checks.registry import check
from trueup.core.capture import Capture, Element
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict

_NUMBER = r"\d+(?:[,.\u202f]\d+)*"
_AMOUNT = re.compile(rf"({_NUMBER})(?:\s?(k|m|bn?|thousand|million|billion)\b)?", re.IGNORECASE)
_FACTORS = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "b": 10**9, "bn": 10**9, "billion": 10**9}
_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NAME = r"[A-ZÀ-Þ][a-zà-ÿ]+(?: [A-Z]\.)? (?:O'|Mc)?[A-ZÀ-Þ](?:[a-zà-ÿ]+(?:-[A-Z][a-z]+)?|\.)"
_JOBS = r"(?:C[A-Z]O|VP|(?:[A-Z]\w+[ -])?(?:[Ff]ounder|Director|Manager|Head|Owner|President|Engineer|Designer|Lead))\b"
# Only given names that are not also ordinary words, since headings and buttons are capitalised too.
_GIVEN = (
    "Aisha|Alex|Alice|Amanda|Amara|Amy|Ana|Andrew|Anna|Ben|Carlos|Chris|Daniel|David|Elena|Emily|Emma|Eric|Fatima|"
    "Hannah|James|Jane|Jason|Jennifer|Jessica|John|Jordan|Julia|Kevin|Laura|Liam|Linda|Lisa|Lucas|Marcus|Maria|Mary|"
    "Maya|Michael|Mike|Noah|Olivia|Omar|Paul|Peter|Priya|Rachel|Raj|Robert|Ryan|Sam|Sara|Sarah|Sofia|Sophia|Sophie|"
    "Thomas|Tom|Wei|William|Yuki"
)
_PATTERNS = {
    "quote": r"[“\"«]([^“”\"«»]{25,})[”\"»]",
    "rating": r"(?i)(\b[0-5](?:\.\d)?\s?(?:/|out of)\s?5\b(?!/)|\b\d\.\d\s?/\s?10\b|\b[1-5](?:\.\d)?[ -]?"
    r"(?:stars?\b|[★⭐])"
    r"|[★⭐]\s?[1-5]\.\d|[★⭐][★⭐☆\ufe0f ]{2,})",
    "price": rf"([$€£¥₹]\s?{_NUMBER}[kKMB]?|{_NUMBER}\s?(?:[€£]|USD|EUR|GBP|dollars|euros))",
    "name": rf"(?:^[—–-]\s?|\b(?:Dr|Mr|Ms|Mrs|Prof)\.? |^[Bb]y )({_NAME})|({_NAME})(?=\s?[,·|—–-] ?{_JOBS})"
    rf"|\b(?=(?:{_GIVEN}) )({_NAME})",
    "number": rf"(?<![\w.])(\+?\(?\d{{1,4}}\)?(?:[ -]\(?\d{{2,4}}\)?){{2,}}|{_NUMBER}(?:\s?(?:[kKMB]\b|million"
    rf"|billion))?[%+x×]?)",
}
_BOILERPLATE = re.compile(r"(?i)(©|\(c\)|copyright)[^\d]{0,40}\d{4}([-–]\d{4})?|\b(step|page) \d+( of \d+)?")
_COUNTER = re.compile(r"0\d?|\d|1[0-2]")


@check("fabrication", version=1, severity=Severity.MINOR)
def fabrication(capture: Capture, brief: Brief) -> Verdict:
    """The page states numbers, prices, names, quotes or ratings that the brief does not give.

    Step numbers, counts up to twelve and a copyright year do not count. Names are found by English patterns, such as
    a byline or a job title.
    """
    if not brief.text.strip():
        return Verdict.skipped("there is no brief to hold the page to; give one with --brief")
    words = f" {_plain(brief.text)} "
    amounts = set(_amounts(brief.text)) | {Decimal(n) for n, name in enumerate(_SMALL_NUMBERS) if f" {name} " in words}
    invented: dict[str, dict[str, Finding]] = {}
    for texts in paragraphs(capture):
        # A placeholder is an example, not a claim.
        text = "".join(
            " " * one.spaced + one.text for one in texts if not one.element.style["placeholder-color"]
        ).strip()
        block = capture.elements[texts[0].traits.block]
        is_quote = (
            _is_quotation(capture, texts[0].element) and len(text.split()) >= 4 and not re.search('^[—–-]|[“"«]', text)
        )
        for kind, claim in [("quote", text)] if is_quote else _claims(text):
            if not _is_given(kind, claim, words, amounts):
                invented.setdefault(kind, {}).setdefault(claim, Finding("", selector=block.selector, box=block.box))
    findings = []
    for kind, claims in invented.items():
        first, more = next(iter(claims.values())), len(claims) - 5
        listed = ", ".join(map(quoted, list(claims)[:5])) + (f" and {more} more" if more > 0 else "")
        message = f"the brief does not give the {kind}{'s' * (len(claims) > 1)} {listed}"
        findings.append(
            Finding(message, selector=first.selector, box=first.box, actual=next(iter(claims)), count=len(claims))
        )
    return Verdict.decided(0 if findings else 1, *findings)


def _is_quotation(capture: Capture, element: Element) -> bool:
    marks = (one.tag for one in lineage(capture, element) if one.tag in ("blockquote", "cite", "footer", "figcaption"))
    return next(marks, "") == "blockquote"


def _claims(text: str) -> Iterator[tuple[str, str]]:
    text = _BOILERPLATE.sub(" ", text)
    for kind, pattern in _PATTERNS.items():
        for match in re.finditer(pattern, text):
            claim = next(group for group in match.groups() if group).strip()
            if kind != "number" or not _COUNTER.fullmatch(claim):
                yield kind, claim
        text = re.sub(pattern, " ", text)


def _is_given(kind: str, claim: str, words: str, amounts: set[Decimal]) -> bool:
    if kind in ("quote", "name"):
        return f" {_plain(claim)} " in words
    stated = list(_amounts(claim))
    if kind == "rating":
        return stated[0] in amounts if stated else bool(re.search(r" (stars?|rated|ratings?) ", words))
    digits = re.sub(r"\D", "", claim)
    return set(stated) <= amounts or (len(digits) >= 7 and digits in words.replace(" ", ""))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold()))


def _amounts(text: str) -> Iterator[Decimal]:
    """The numeric values in a text, so that 12,000 and 12k are one number, as are $29 and $29.00."""
    for digits, factor in _AMOUNT.findall(text):
        bare = re.sub(r"[,\u202f](?=\d{3}(?!\d))", "", digits).replace(",", ".")
        for part in [bare] if bare.count(".") <= 1 else bare.split("."):
            yield Decimal(part[:40]) * _FACTORS.get(factor.lower(), 1)

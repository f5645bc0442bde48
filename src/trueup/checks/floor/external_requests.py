from collections.abc import Iterator

from trueup.browser.capture import blocked_hosts
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity


@check("external-requests", version=2, severity=Severity.SEVERE)
def external_requests(capture: Capture) -> Iterator[Finding]:
    """The page asks another host for something. Links do not count, nor do hosts named by `--allow-host`.

    Nor does a Google Fonts link for families that the font pack has.
    """
    yield from blocked_hosts(capture)

"""The viewer is held to its own audit. `benchmarks/viewer.py --audit` takes every page through every check."""

import pytest

from trueup.api.audit import audit
from trueup.api.browser_options import Browsing
from trueup.core.finding import Severity
from trueup.viewer.site.server import serving


@pytest.mark.parametrize(("place", "dark"), [("leaderboard", False), ("trial?task=shop&agent=sloppy", True)])
@pytest.mark.slow
def test_no_severe_finding_in_either_theme_at_either_viewport(real_run, place, dark):
    with serving([real_run], port=0) as address:
        browsing = Browsing(dark=dark, wait_for=".scatter, .sheet")
        result = audit(f"{address}#/{place}", browsing=browsing)
    assert [finding for finding in result.findings if finding.severity is not Severity.MINOR] == []
    assert result.ok

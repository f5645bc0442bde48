"""Which checks can run with no page in the browser."""

from trueup.checks.registry import Check
from trueup.checks.rendered.renderings import Renderings
from trueup.checks.rules.bug_trials import BugTrials
from trueup.checks.rules.commands import Commands
from trueup.sandbox.project import Project

PAGELESS = (Project, Commands, BugTrials, Renderings)


def needs_page(check: Check) -> bool:
    return any(kind not in PAGELESS for kind in check.needs)

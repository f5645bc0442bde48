"""Turn a design into a working page, and prove how well any page matches and works.

Only the names exported here are public. They load on first use, so importing trueup is instant.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from trueup.core.version import VERSION

__version__ = VERSION

if TYPE_CHECKING:
    from trueup.api.admit import Admission as Admission
    from trueup.api.admit import admit as admit
    from trueup.api.audit import Audit as Audit
    from trueup.api.audit import audit as audit
    from trueup.api.audit import audit_async as audit_async
    from trueup.api.audit import audit_many as audit_many
    from trueup.api.browser_options import Browsing as Browsing
    from trueup.api.build import build as build
    from trueup.api.build import build_async as build_async
    from trueup.api.build_result import Build as Build
    from trueup.api.compare import compare as compare
    from trueup.api.compare import compare_async as compare_async
    from trueup.api.compare import compare_many as compare_many
    from trueup.api.comparison import Comparison as Comparison
    from trueup.api.design2code import compare_design2code as compare_design2code
    from trueup.api.design2code import compare_design2code_async as compare_design2code_async
    from trueup.api.episode import Episode as Episode
    from trueup.api.episode import Reward as Reward
    from trueup.api.episode import Tool as Tool
    from trueup.api.episode import ToolResult as ToolResult
    from trueup.api.grade import grade as grade
    from trueup.api.grade import grade_async as grade_async
    from trueup.api.grade import grade_many as grade_many
    from trueup.api.grade import rescore as rescore
    from trueup.api.inspect import Inspection as Inspection
    from trueup.api.inspect import inspect as inspect
    from trueup.api.inspect import inspect_async as inspect_async
    from trueup.api.looks import looks as looks
    from trueup.checks.brief import Brief as Brief
    from trueup.checks.registry import check as check
    from trueup.core.capture import Capture as Capture
    from trueup.core.capture import Element as Element
    from trueup.core.errors import InputError as InputError
    from trueup.core.errors import SystemFailure as SystemFailure
    from trueup.core.errors import TrueupError as TrueupError
    from trueup.core.finding import Finding as Finding
    from trueup.core.finding import Severity as Severity
    from trueup.core.geometry import Box as Box
    from trueup.core.limits import raised_limits as raised_limits
    from trueup.core.verdict import Status as Status
    from trueup.core.verdict import Verdict as Verdict
    from trueup.tasks.grade import Grade as Grade

_EXPORTS = {
    "Admission": "api.admit",
    "Audit": "api.audit",
    "Box": "core.geometry",
    "Brief": "checks.brief",
    "Browsing": "api.browser_options",
    "Build": "api.build_result",
    "Capture": "core.capture",
    "Comparison": "api.comparison",
    "Element": "core.capture",
    "Episode": "api.episode",
    "Finding": "core.finding",
    "Grade": "tasks.grade",
    "InputError": "core.errors",
    "Inspection": "api.inspect",
    "Reward": "api.episode",
    "Severity": "core.finding",
    "Status": "core.verdict",
    "SystemFailure": "core.errors",
    "Tool": "api.episode",
    "ToolResult": "api.episode",
    "TrueupError": "core.errors",
    "Verdict": "core.verdict",
    "admit": "api.admit",
    "audit": "api.audit",
    "audit_async": "api.audit",
    "audit_many": "api.audit",
    "build": "api.build",
    "build_async": "api.build",
    "check": "checks.registry",
    "compare": "api.compare",
    "compare_async": "api.compare",
    "compare_design2code": "api.design2code",
    "compare_design2code_async": "api.design2code",
    "compare_many": "api.compare",
    "grade": "api.grade",
    "grade_async": "api.grade",
    "grade_many": "api.grade",
    "inspect": "api.inspect",
    "inspect_async": "api.inspect",
    "looks": "api.looks",
    "raised_limits": "core.limits",
    "rescore": "api.grade",
}
__all__ = sorted(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'trueup' has no attribute {name!r}")
    return getattr(import_module(f"trueup.{_EXPORTS[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

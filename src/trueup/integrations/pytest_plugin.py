"""The `assert_matches_design` fixture. pytest loads this file for every run, so it imports nothing else at the top."""

from typing import TYPE_CHECKING, Protocol, Unpack

import pytest

if TYPE_CHECKING:
    from trueup.api.browser_options import Location
    from trueup.api.compare import CompareOptions
    from trueup.api.comparison import Comparison

_CLOSE_ENOUGH = 0.95


class AssertMatchesDesign(Protocol):
    def __call__(
        self, design: "Location", page: "Location", *, min: float = ..., **options: "Unpack[CompareOptions]"
    ) -> "Comparison": ...


@pytest.fixture
def assert_matches_design(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> AssertMatchesDesign:
    """assert_matches_design(design, page, min=0.95, **options of trueup.compare) fails with what should change.

    It fails on a score under `min`, and on any severe finding.
    """

    def check(
        design: "Location", page: "Location", *, min: float = _CLOSE_ENOUGH, **options: "Unpack[CompareOptions]"
    ) -> "Comparison":
        __tracebackhide__ = True
        from trueup.api.compare import CompareOptions, compare
        from trueup.core.errors import InputError, TrueupError
        from trueup.core.finding import failing
        from trueup.integrations.summaries import comparison_text, with_argument_names

        if not 0 <= min <= 1:
            raise InputError(f"min is a score from 0 to 1, not {min}.")
        names = CompareOptions.__annotations__
        if "out" not in options:
            options["out"] = tmp_path_factory.mktemp("trueup")
        try:
            result = compare(design, page, **options)
        except TrueupError as error:
            error.args = (with_argument_names(str(error), names),)
            raise error.with_traceback(None) from None  # The message says it all; our frames would bury it.
        request.node.user_properties.append(("fidelity", round(result.score, 4)))
        if result.score < min or failing(result.findings):
            why = f"under {min:g}" if result.score < min else "with a severe finding"
            report = f"\nReport: {result.report}" if result.report else ""
            causes = with_argument_names(comparison_text(result), names)
            raise AssertionError(f"{page} scores {result.score:.4f} against {design}, {why}\n{causes}{report}")
        return result

    return check

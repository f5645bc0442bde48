"""The errors that a model call can raise."""

from trueup.core.errors import SystemFailure


class ModelError(SystemFailure):
    """The model could not be asked. The message holds no key."""


class NoAnswer(ModelError):
    """The model was reached, and refused, or replied with something that cannot be read."""


class OverBudget(ModelError):
    """`--max-cost` is spent."""


class TooLong(ModelError):
    """The request is past the model's context window."""


class TransientError(ModelError):
    """A transient failure, after which the call is worth another try."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class RateLimited(TransientError):
    """The account has sent too much, so every call must wait."""


class TimedOut(TransientError):
    """No reply came in time. The provider may bill the call all the same."""

# Generated from wit/ by `cargo xtask codegen`. Do not edit.
from .._errors import CommandError

__all__ = ["Internal", "InvalidArgument", "NotFound", "StaleId", "AlreadyExists", "FailedPrecondition", "DeadlineExceeded", "Cancelled", "Aborted", "ResourceExhausted", "Unauthenticated", "PermissionDenied", "Unimplemented", "Unavailable", "ScenarioFailed"]


class Internal(CommandError, code="INTERNAL"):
    """A fault in Callboard itself."""


class InvalidArgument(CommandError, code="INVALID_ARGUMENT"):
    """A parameter is missing, of the wrong type or out of range."""


class NotFound(CommandError, code="NOT_FOUND"):
    """No such actor, level, class, world, task or scenario."""


class StaleId(CommandError, code="STALE_ID"):
    """The id was valid until a reset, a level change or a destroy."""


class AlreadyExists(CommandError, code="ALREADY_EXISTS"):
    """The name is taken."""


class FailedPrecondition(CommandError, code="FAILED_PRECONDITION"):
    """The world is not in a state that allows this."""


class DeadlineExceeded(CommandError, code="DEADLINE_EXCEEDED"):
    """A timeout ran out, in world time or real time."""


class Cancelled(CommandError, code="CANCELLED"):
    """The caller cancelled it, or went away."""


class Aborted(CommandError, code="ABORTED"):
    """Something else took over: a newer move, a reset or a level change."""


class ResourceExhausted(CommandError, code="RESOURCE_EXHAUSTED"):
    """A limit was reached."""


class Unauthenticated(CommandError, code="UNAUTHENTICATED"):
    """The server wants a token first."""


class PermissionDenied(CommandError, code="PERMISSION_DENIED"):
    """The caller was not granted this."""


class Unimplemented(CommandError, code="UNIMPLEMENTED"):
    """No such command, or not on this engine."""


class Unavailable(CommandError, code="UNAVAILABLE"):
    """The server or engine is stopping or gone."""


class ScenarioFailed(CommandError, code="SCENARIO_FAILED"):
    """A scenario ran and did not pass."""

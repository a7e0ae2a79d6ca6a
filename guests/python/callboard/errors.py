"""A subclass of `CommandError` for each error code: `NOT_FOUND` is `NotFound`."""

from .generated.errors import *  # noqa: F403

"""The errors that users see. The command line maps each to an exit code."""

from typing import Self


class ModgenError(Exception):
    """Base of every error that modgen raises on purpose."""

    flags: dict[str, str] | None = None

    def with_flags(self, flags: dict[str, str] | None) -> Self:
        """A message names Python's arguments. `flags` has the command line's words for each."""
        self.flags = flags
        return self

    def for_command_line(self) -> str:
        message = str(self)
        for argument, flag in (self.flags or {}).items():
            message = message.replace(argument, flag)
        return message


class InputError(ModgenError, ValueError):
    """The input is at fault. The message names the place, the cause and the remedy."""


class InputWarning(UserWarning):
    """The input was read as it was surely meant, which is not quite as it was written."""


class NoAnswerError(ModgenError):
    """The input was fine, but no checked answer was found."""


class CannotStartError(NoAnswerError):
    """A solver or its library does not run on this machine."""


class TimeLimitError(NoAnswerError):
    """The time limit passed first."""

"""The errors that users see. The command line maps each to an exit code."""


class ModgenError(Exception):
    """Base of every error that modgen raises on purpose."""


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

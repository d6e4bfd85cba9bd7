"""Errors that a user can act on. Each message gives the value, the cause and the remedy."""


class ActumError(Exception):
    """Base of every error that Actum raises on purpose."""


class UsageError(ActumError, ValueError):
    """The call itself is wrong: an unknown option value, a missing model, unusable training data."""


class InputError(ActumError):
    """One input cannot be read. The other inputs are not affected."""

    def __init__(self, source: str, cause: str, remedy: str) -> None:
        super().__init__(source, cause, remedy)
        self.source = source
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}. {self.remedy}."


class FailedInputsError(ActumError):
    """Raised after all readable inputs have been yielded, if some were not readable."""

    def __init__(self, errors: list[InputError]) -> None:
        super().__init__(errors)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))

"""A failure above the pure layers, which is already in words."""


class Problem(Exception):
    """A failure with its message. Nothing was changed. `field` names the part of a form that it is about."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field

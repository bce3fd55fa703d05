"""The players and the exceptions."""

import enum


class Player(enum.Enum):
    """Left or Right."""

    LEFT = "left"
    RIGHT = "right"

    @property
    def opponent(self) -> "Player":
        """The other player."""
        return Player.RIGHT if self is Player.LEFT else Player.LEFT

    def __str__(self) -> str:
        return self.value


class Error(Exception):
    """Why there is no answer. Its text shows the place and the hint; `message` is the bare cause.

    `line` and `column` count from 1, and are `None` unless the cause is in some text.
    """

    def __init__(
        self, text: str, message: str = "", hint: str | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(text)
        self.message = message or text
        self.hint = hint
        self.line = line
        self.column = column


class InputError(Error, ValueError):
    """The input is at fault."""


class LimitError(Error):
    """A limit of size, depth, time or memory was reached."""


class AssertError(Error, AssertionError):
    """An `assert` in the prompt's language does not hold."""


for _class in (Player, Error, InputError, LimitError, AssertError):
    _class.__module__ = "cgt"

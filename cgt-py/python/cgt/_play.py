"""Playing a game."""

from cgt import _native
from cgt._position import GameLike
from cgt._types import Player


def play(
    game: GameLike | str,
    *,
    side: Player | None = Player.LEFT,
    first: Player | None = None,
    misere: bool = False,
    columns: bool = False,
    strategy: str | None = None,
) -> None:
    """Play a position or a sum against the computer, as `cgt play` does, through `input` and `print`.

    `side` is yours, or `None` for two people. `first` starts; by default you do. With `misere`, whoever makes the last
    move loses. `columns` shows the binary columns of the heaps. With a `strategy`, which is "hotstrat", "sentestrat",
    "thermostrat" or "perfect", play is for the score, and the computer follows it.
    """
    if not all(player is None or isinstance(player, Player) for player in (side, first)):
        raise TypeError("a player is cgt.LEFT or cgt.RIGHT")
    if misere and strategy is not None:
        raise ValueError("a strategy plays for the score, and misère play has none")
    computer_is_left = None if side is None else side is Player.RIGHT
    _native.play(game, (first or side) is not Player.RIGHT, computer_is_left, misere, columns, strategy)

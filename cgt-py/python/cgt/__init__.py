"""Exact values of combinatorial games.

>>> import cgt
>>> cgt.Game("<1|-1>") + cgt.STAR
{1*|-1*}
>>> cgt.temperature(cgt.domineering(2, 3))
Fraction(5, 4)

Every function and ruleset of the `cgt` prompt is here under the same name.
"""

import os as _os

from cgt import _native, _table
from cgt._functions import *  # noqa: F403
from cgt._limits import limits as limits
from cgt._limits import set_limits as set_limits
from cgt._native import Game as Game
from cgt._native import Object as Object
from cgt._native import clear_caches as clear_caches
from cgt._native import evaluate as evaluate
from cgt._play import play as play
from cgt._position import Position as Position
from cgt._results import Match as Match
from cgt._results import Results as Results
from cgt._results import Summary as Summary
from cgt._results import merge as merge
from cgt._search import search as search
from cgt._types import AssertError as AssertError
from cgt._types import Error as Error
from cgt._types import InputError as InputError
from cgt._types import LimitError as LimitError
from cgt._types import Player as Player

__version__ = _native.VERSION

if hasattr(_os, "register_at_fork"):
    _os.register_at_fork(
        before=_native.before_fork,
        after_in_parent=_native.after_fork_in_parent,
        after_in_child=_native.after_fork_in_child,
    )

LEFT = Player.LEFT
RIGHT = Player.RIGHT
ZERO = Game(0)
STAR = Game("*")
UP = Game("^")
DOWN = Game("v")

# `from cgt import *` must not replace Python's own `sum` or `print`.
globals()["__all__"] = _table.safe_to_export(globals())

"""A function for each row of the table of built-ins. `_stubs.py` writes their types."""

from cgt._table import ROWS

globals().update({row.identifier: row.function() for row in ROWS})
__all__ = [row.identifier for row in ROWS]

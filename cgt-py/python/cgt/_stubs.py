"""Writes `_functions.pyi` from the table of built-ins: `python -m cgt._stubs`.

The table has no types. A parameter's follows from its name, and a result's from the function's example; where these
do not settle it, it is `Any`.
"""

import re
import textwrap
from inspect import Parameter, Signature

from cgt import _native
from cgt._table import ROWS, Row
from cgt._types import Error

HEADING = """\
# Generated from the table of built-in functions. To renew it, run UPDATE_DOCS=1 .ci/python.
import typing as _typing

from cgt._native import Game as _Game
from cgt._position import GameLike as _GameLike
from cgt._types import Player as _Player
"""

ANY = "_typing.Any"
PARAMETER_TYPES = {
    **dict.fromkeys(["G", "H", "P", "U"], "_GameLike"),
    "player": "_Player",
    "f": f"_typing.Callable[..., {ANY}]",
}
# What a function with such a first parameter gives depends on what it is given.
GENERIC = {"x", "xs", "xss", "s"}


def _first_call(row: Row) -> str | None:
    """The first call of the function in its example."""
    opening = re.search(rf"\b{row.name}\(", row.example)
    if opening is None:
        return None
    depth = 1
    for end, character in enumerate(row.example[opening.end() :], opening.end() + 1):
        depth += (character == "(") - (character == ")")
        if depth == 0:
            return row.example[opening.start() : end]
    return None


def _result_type(row: Row) -> str:
    if row.name.startswith("is_"):
        return "bool"
    call = _first_call(row)
    if call is None or GENERIC & set(list(row.signatures()[0].parameters)[:1]):
        return ANY
    try:
        result = _native.evaluate(call)
    except (Error, TypeError):
        # The call uses a variable of the example's or a file, or gives a function.
        return ANY
    if isinstance(result, _native.Game):
        # Any other game would come as an int or a Fraction whenever it is a number.
        is_position = str(_native.call("as_written", [result])).startswith(f"{row.name}(")
        return "_Game" if is_position else ANY
    return {bool: "bool", str: "str", list: f"list[{ANY}]"}.get(type(result), ANY)


def _parameters(signature: Signature) -> str:
    def written(parameter: Parameter) -> str:
        star = "*" if parameter.kind is Parameter.VAR_POSITIONAL else ""
        default = "" if parameter.default is Parameter.empty else " = ..."
        return f"{star}{parameter.name}: {ANY if star else PARAMETER_TYPES.get(parameter.name, ANY)}{default}"

    return ", ".join(map(written, signature.parameters.values()))


def _stub(row: Row) -> str:
    signatures, result = row.signatures(), _result_type(row)
    escaped = row.docstring().replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    body = textwrap.indent(f'"""{escaped}\n"""\n', "    ")
    mark = "@_typing.overload\n" if len(signatures) > 1 else ""
    return "".join(f"\n{mark}def {row.identifier}({_parameters(way)}) -> {result}:\n{body}" for way in signatures)


def stubs() -> str:
    """The whole file."""
    return HEADING + "".join(map(_stub, ROWS))


if __name__ == "__main__":
    print(stubs(), end="")

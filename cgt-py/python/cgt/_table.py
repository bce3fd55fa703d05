"""The table of built-in functions, and the Python function that each row makes."""

import builtins
import keyword
import re
import textwrap
from collections.abc import Callable, Iterable
from inspect import Parameter, Signature
from typing import Any, NamedTuple

from cgt import _native


def _identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def _parameter(written: str) -> Parameter:
    name = _identifier(written.strip().rstrip("?."))
    if written.endswith("..."):
        return Parameter(name, Parameter.VAR_POSITIONAL)
    return Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=... if written.endswith("?") else Parameter.empty)


class Row(NamedTuple):
    """A built-in function."""

    name: str
    signature: str
    help: str
    example: str
    output: str

    @property
    def identifier(self) -> str:
        """Its name in Python."""
        return _identifier(self.name)

    def signatures(self) -> list[Signature]:
        """Each way to call it."""
        lists = re.findall(r"\((.*?)\)", self.signature)
        return [Signature([_parameter(written) for written in text.split(",") if written]) for text in lists]

    def docstring(self) -> str:
        """Its help and its example."""
        example = f"At the cgt prompt:\n\n    > {self.example}\n{textwrap.indent(self.output, '    ')}"
        return f"{self.signature}\n\n{textwrap.fill(self.help, 100)}\n\n{example}"

    def function(self) -> Callable[..., Any]:
        """The Python function."""
        signatures = self.signatures()

        def call(*arguments: Any, **named: Any) -> Any:
            return _native.call(self.name, self._in_order(signatures, arguments, named) if named else arguments)

        call.__name__ = call.__qualname__ = self.identifier
        call.__module__ = "cgt"
        call.__doc__ = self.docstring()
        if len(signatures) == 1:
            call.__dict__["__signature__"] = signatures[0]
        return call

    def _in_order(self, signatures: list[Signature], given: tuple[Any, ...], named: dict[str, Any]) -> tuple[Any, ...]:
        for signature in signatures:
            try:
                bound = signature.bind(*given, **named)
            except TypeError:
                continue
            if not bound.kwargs:
                return bound.args
        raise TypeError(f"{self.name} is called as {self.signature}, which these arguments do not fit")


ROWS = [Row(*row) for row in _native.table()]


def safe_to_export(names: Iterable[str]) -> list[str]:
    """The public names that would hide none of Python's own."""
    return [name for name in names if not name.startswith("_") and not hasattr(builtins, name)]

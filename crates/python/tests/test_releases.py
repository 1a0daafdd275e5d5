"""Each release's names, parameters and defaults are still there. mypy checks their types."""

import ast
import inspect
from pathlib import Path

import ninefold
import pytest

CALLERS = sorted((Path(__file__).parents[3] / "releases").glob("*/caller.py"))
TREES = [ast.parse(caller.read_text("utf-8")) for caller in CALLERS]
NODES = [node for tree in TREES for node in ast.walk(tree)]
FUNCTIONS = [
    member
    for node in NODES
    if isinstance(node, ast.ClassDef) and node.name == "Package"
    for member in node.body
    if isinstance(member, ast.FunctionDef)
]


def test_every_name_is_exported() -> None:
    names = {function.name for function in FUNCTIONS}
    for node in NODES:
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "nf":
            names.add(node.attr)
    assert "solve" in names
    assert names <= {"__version__", *ninefold.__all__} & set(vars(ninefold))


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.name)
def test_parameters_keep_their_names_places_and_defaults(function: ast.FunctionDef) -> None:
    today = inspect.signature(getattr(ninefold, function.name))
    released = function.args
    positional = [parameter.arg for parameter in released.args[1:]]
    keywords = [parameter.arg for parameter in released.kwonlyargs]

    by_place = today.bind(*positional, **{name: name for name in keywords})
    by_name = today.bind(**{name: name for name in positional + keywords})
    assert by_place.arguments == by_name.arguments

    defaults = [*zip(positional[::-1], released.defaults[::-1], strict=False)]
    for name, default in [*defaults, *zip(keywords, released.kw_defaults, strict=True)]:
        if default:
            assert today.parameters[name].default == ast.literal_eval(default), name

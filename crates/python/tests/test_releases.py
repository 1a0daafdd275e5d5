"""Each release's names, parameters and defaults are still there. mypy checks their types."""

import ast
import inspect
from collections.abc import Iterator
from pathlib import Path

import ninefold
import pytest

RELEASES = Path(__file__).parents[3] / "releases"
CALLERS = sorted(RELEASES.glob("*/caller.py"))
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


def declarations(body: list[ast.stmt], owner: str = "") -> Iterator[str]:
    """A stub's signatures and typed names. An alias is left out, as it may come to take more."""
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from declarations(node.body, f"{node.name}.")
        elif isinstance(node, ast.FunctionDef) and node.returns:
            yield f"{owner}{node.name}({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}"
        elif isinstance(node, ast.AnnAssign) and not node.value:
            yield owner + ast.unparse(node)


def test_the_stub_keeps_every_released_declaration() -> None:
    def declared(stub: Path) -> set[str]:
        return set(declarations(ast.parse(stub.read_text("utf-8")).body))

    released = {line for stub in RELEASES.glob("*/_native.pyi") for line in declared(stub)}
    assert "Board.is_sukaku(self) -> bool" in released
    assert released - declared(Path(ninefold.__file__).with_name("_native.pyi")) == set()

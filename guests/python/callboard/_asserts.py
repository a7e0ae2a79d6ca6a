"""Rewrites `assert` so that a failure shows its values: as pytest does in a test file, and more briefly elsewhere.

There, each interesting part of the condition is stored in a temporary as it is evaluated, so nothing is evaluated
twice and short-circuits work as written.
"""

import ast
import inspect
import reprlib
from typing import Any

from ._errors import Mismatch
from ._lines import held as held

# What rewritten modules call this module. No source can spell these names.
HELPER = "@asserts"
VALUES = "@values"

OPERATORS = {
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in",
}  # fmt: skip

# How many assertions the check that is running has made.
count = 0
# What the last of pytest's asserts wanted and got, if it was a comparison that failed.
compared: tuple[str, str] | None = None

_repr = reprlib.Repr()
_repr.maxlist = _repr.maxtuple = _repr.maxdict = _repr.maxset = 50
_repr.maxstring = _repr.maxother = 500


def begin() -> dict[int, Any]:
    global count, compared
    count, compared = count + 1, None
    return {}


def note_comparison(operator: str, left: Any, right: Any) -> None:
    global compared
    compared = (_repr.repr(right) if operator == "==" else f"{operator} {_repr.repr(right)}", _repr.repr(left))


def keep(values: dict[int, Any], index: int, value: Any) -> Any:
    values[index] = value
    return value


def failure(
    values: dict[int, Any], sources: tuple[str, ...], comparison: tuple[int, str, int] | None, message: Any
) -> Mismatch:
    shown = {index: _repr.repr(value) for index, value in values.items() if not inspect.isroutine(value)}
    lines = [f"assert {sources[0]}" if message is None else f"{message}: assert {sources[0]}"]
    expected = actual = None
    if comparison and comparison[0] in shown and comparison[2] in shown:
        left, operator, right = comparison
        actual = shown[left]
        expected = shown[right] if operator == "==" else f"{operator} {shown[right]}"
        if (evaluated := f"{actual} {operator} {shown[right]}") != sources[0]:
            lines.append(f"  which is {evaluated}")
    where = (f"  where {sources[index]} = {text}" for index, text in shown.items() if sources[index] != text)
    return Mismatch("\n".join([*lines, *dict.fromkeys(where)]), expected, actual)


def _helper(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(ast.Name(HELPER, ast.Load()), name, ast.Load()), list(arguments), [])


def _literal(value: Any) -> ast.expr:
    return ast.Constant(value)


class _Condition:
    def __init__(self, test: ast.expr) -> None:
        self.sources = [ast.unparse(test)]
        self.comparison: tuple[int, str, int] | None = None
        if isinstance(test, ast.Compare) and len(test.ops) == 1:
            test.left = self._kept(test.left)
            left = len(self.sources) - 1
            test.comparators = [self._kept(test.comparators[0])]
            self.comparison = (left, OPERATORS[type(test.ops[0])], len(self.sources) - 1)
            self.test: ast.expr = test
        else:
            self.test = self._part(test)

    def _kept(self, node: ast.expr) -> ast.expr:
        source = ast.unparse(node)
        self._descend(node)
        self.sources.append(source)
        index = _literal(len(self.sources) - 1)
        return ast.copy_location(_helper("keep", ast.Name(VALUES, ast.Load()), index, node), node)

    def _part(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.Await):
            return self._kept(node)
        self._descend(node)
        return node

    def _descend(self, node: ast.expr) -> None:
        if isinstance(node, ast.Compare):
            node.left, node.comparators = self._part(node.left), list(map(self._part, node.comparators))
        elif isinstance(node, ast.BoolOp):
            node.values = list(map(self._part, node.values))
        elif isinstance(node, ast.BinOp):
            node.left, node.right = self._part(node.left), self._part(node.right)
        elif isinstance(node, ast.UnaryOp):
            node.operand = self._part(node.operand)
        elif isinstance(node, ast.Call):
            node.args = list(map(self._part, node.args))


class _Rewriter(ast.NodeTransformer):
    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        condition = _Condition(node.test)
        details = map(_literal, [tuple(condition.sources), condition.comparison])
        error = _helper("failure", ast.Name(VALUES, ast.Load()), *details, node.msg or _literal(None))
        holds = ast.Expr(_helper("held", _literal(f"assert {condition.sources[0]}")))
        statements: list[ast.stmt] = [
            ast.Assign([ast.Name(VALUES, ast.Store())], _helper("begin")),
            ast.If(ast.UnaryOp(ast.Not(), condition.test), [ast.Raise(error)], [holds]),
            ast.Delete([ast.Name(VALUES, ast.Del())]),
        ]
        return [ast.fix_missing_locations(ast.copy_location(statement, node)) for statement in statements]


def rewrite(module: ast.Module) -> ast.Module:
    rewritten: ast.Module = _Rewriter().visit(module)
    return rewritten


class _Counter(ast.NodeTransformer):
    """Leaves each assert as it is, between the calls that count it and tell the viewer."""

    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        calls = [_helper("begin"), _helper("held", _literal(f"assert {ast.unparse(node.test)}"))]
        before, after = (ast.fix_missing_locations(ast.copy_location(ast.Expr(call), node)) for call in calls)
        return [before, node, after]


def rewrite_as_pytest(module: ast.Module, text: str, path: str) -> ast.Module:
    from _pytest.assertion.rewrite import rewrite_asserts

    _Counter().visit(module)
    rewrite_asserts(module, text.encode(), path)
    return module

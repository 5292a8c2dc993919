"""Watches whether the order of any set that the entry makes could differ between starts.

CPython draws the hashes of text anew at each start, and takes those of None and of most objects
from their addresses. Numbers, and tuples of them, hash the same every time. So the entry is
rewritten to show each item that it puts in a set, and the server leaves at the first of another
kind, or at any code that might make a set unseen.
"""

import ast
import builtins
import opcode
from itertools import chain

import function
from sharing import Sharing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Collection

SET_TYPES = {"set": set, "frozenset": frozenset}
# These give a hash or an address away, or make or fill a set in a way that is not watched.
UNWATCHED_NAMES = (
    "hash id isinstance items keys symmetric_difference symmetric_difference_update type typing "
    "union update"
)


def hash_alike_always(items: "Collection[Any]") -> bool:
    kinds = set(map(type, items)) - {int, bool}
    if not kinds:
        return True
    if not kinds <= {float, complex, tuple, frozenset}:
        return False
    if any(item != item for item in items):  # a NaN hashes by its address
        return False
    nested = [item for item in items if type(item) in (tuple, frozenset)]
    return hash_alike_always(list(chain.from_iterable(nested)))


def may_make_sets(code: "Any") -> bool:
    return (
        opcode.opmap["BUILD_SET"] in code.co_code[::2]
        or not {*SET_TYPES, "add"}.isdisjoint(code.co_names)
        or frozenset in map(type, code.co_consts)
    )


class Rewriter(ast.NodeTransformer):
    """Passes each set that is written out, and each way to make or fill one, through a watcher."""

    def through(self, watcher: str, node: ast.expr) -> ast.expr:
        return ast.Call(ast.Name(watcher, ast.Load()), [node], [])

    def visit_Set(self, node: "ast.Set | ast.SetComp") -> ast.expr:
        self.generic_visit(node)
        return self.through("golfjudge_set", node)

    visit_SetComp = visit_Set

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_watched = node.id in SET_TYPES and isinstance(node.ctx, ast.Load)
        return self.through("golfjudge_maker", node) if is_watched else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if isinstance(node.value, ast.Name) and node.value.id in SET_TYPES:
            raise NotImplementedError("the stand-in for a type has none of its methods")
        self.generic_visit(node)
        return self.through("golfjudge_adder", node) if node.attr == "add" else node


def rewritten(source: bytes, path: str) -> bytes:
    return ast.unparse(Rewriter().visit(function.parse(source, path)[0])).encode()


class OrderWatch(Sharing):
    """Only plain code is watched, as any other may reach a set by a name that it works out."""

    def __init__(self, names: "dict[str, Any]", leave: "Callable[[], None]") -> None:
        super().__init__(names)
        self.forbidden.update(UNWATCHED_NAMES.split())
        self.leave = leave
        vars(builtins).update(
            golfjudge_set=self.watched, golfjudge_maker=self.maker, golfjudge_adder=self.adder
        )

    def is_plain(self, code: "Any") -> bool:
        is_rewritten = code.co_filename == self.blank_names["__file__"]
        return (is_rewritten or not may_make_sets(code)) and super().is_plain(code)

    def stop_sharing(self) -> None:
        super().stop_sharing()
        self.leave()

    def watched(self, items: "Collection[Any]") -> "Collection[Any]":
        if not hash_alike_always(items):
            self.stop_sharing()
        return items

    def maker(self, named: "Any") -> "Any":
        if named is not set and named is not frozenset:
            return named
        return lambda *items: self.watched(named(*items))

    def adder(self, method: "Any") -> "Any":
        if type(getattr(method, "__self__", None)) is not set:
            return method
        return lambda item: method(*self.watched([item]))

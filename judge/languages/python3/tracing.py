"""Prints an entry with a probe on each condition: tracing.py SOURCE. Needs Python 3.9."""

import ast
import os
import sys

import function

EVENTS_AT_A_SITE = 100


class Prober(ast.NodeTransformer):
    """Lines would tell nothing of a golfed entry, which may have only one."""

    def __init__(self) -> None:
        self.site = 0

    def probe(self, name: str, *arguments: ast.expr) -> ast.expr:
        self.site += EVENTS_AT_A_SITE
        return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(self.site), *arguments], [])

    def branch(self, test: ast.expr) -> ast.expr:
        is_probed = isinstance(test, ast.Call) and ast.unparse(test.func).startswith("golfjudge_")
        return test if is_probed else self.probe("golfjudge_branch", test)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, (ast.If, ast.IfExp, ast.While)):
            node.test = self.branch(node.test)
        elif isinstance(node, ast.comprehension):
            node.ifs = [self.branch(test) for test in node.ifs]
        elif isinstance(node, ast.BoolOp):
            node.values[:-1] = [self.branch(value) for value in node.values[:-1]]
        elif isinstance(node, ast.Compare):
            return self.comparison(node)
        return node

    def comparison(self, node: ast.Compare) -> ast.expr:
        if len(node.ops) > 1:
            return self.branch(node)
        bare = ast.Compare(ast.Name("a", ast.Load()), node.ops, [ast.Name("b", ast.Load())])
        compare = ast.parse("lambda a, b: " + ast.unparse(bare), mode="eval").body
        return self.probe("golfjudge_compared", compare, node.left, node.comparators[0])


def main() -> None:
    tree, _ = function.parse(function.read_source(sys.argv[1]), sys.argv[1])
    probes = ast.parse(function.read_source(os.path.join(os.path.dirname(__file__), "probes.py")))
    for node in probes.body:
        if isinstance(node, ast.FunctionDef):
            print(ast.unparse(node))
    print("golfjudge_counts = {}")
    for node in tree.body:
        if not isinstance(node, ast.ImportFrom) or node.module != "__future__":
            print(ast.unparse(Prober().visit(node)))


if __name__ == "__main__":
    main()

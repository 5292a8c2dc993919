"""Runs a Pyth program, or calls a function that an entry defines with L, M, .N or D.

The last function is `f`, the one before it `f2`, and so on.
"""

import ast
import fractions

from hosted_interpreter import Entry, Signature, main, module


def signed_gcd(first: int, second: int) -> int:
    """What fractions.gcd gave until Python 3.9 removed it: the sign is that of `second`."""
    while second:
        first, second = second, first % second
    return first


def definitions_in(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """Has none if the entry goes on to use its functions, and so is a program."""
    if not tree.body or not isinstance(tree.body[-1], ast.FunctionDef):
        return {}
    found = [node for node in reversed(tree.body) if isinstance(node, ast.FunctionDef)]
    return {f"f{rank}" if rank > 1 else "f": node for rank, node in enumerate(found, 1)}


class PythEntry(Entry):
    def run(self, arguments: list[str]) -> None:
        # Pyth would read the file as Latin-1.
        self.run_script([*self.flags, *arguments, "-c", self.code])

    def translated(self) -> ast.Module:
        return ast.parse(str(module("pyth").general_parse(self.code, False)))

    def functions(self) -> list[Signature]:
        return [
            {"name": name, "parameters": [[parameter.arg for parameter in node.args.args]]}
            for name, node in definitions_in(self.translated()).items()
        ]

    def call(self, name: str, values: list[object]) -> object:
        tree = self.translated()
        names = module("pyth").environment
        exec(compile(tree, self.source, "exec"), names)
        return names[definitions_in(tree)[name].name](*values)


if __name__ == "__main__":
    setattr(fractions, "gcd", signed_gcd)
    main(PythEntry)

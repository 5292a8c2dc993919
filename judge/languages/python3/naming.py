"""Prints NAME= if the entry's lambda uses NAME and nothing defines it: naming.py SOURCE NAME."""

import ast
import symtable
import sys


def globals_named(name, table):
    # type: (str, symtable.SymbolTable) -> list[symtable.Symbol]
    """From the scopes inside `table`."""
    found = []  # type: list[symtable.Symbol]
    for child in table.get_children():
        found += [one for one in child.get_symbols() if one.get_name() == name and one.is_global()]
        found += globals_named(name, child)
    return found


def needs_name(source, name):
    # type: (str, str) -> bool
    values = [node.value for node in ast.parse(source).body if isinstance(node, ast.Expr)]
    if not any(isinstance(value, ast.Lambda) for value in values):
        return False
    top = symtable.symtable(source, "entry", "exec")
    inner = globals_named(name, top)
    every = inner + [one for one in top.get_symbols() if one.get_name() == name]
    return bool(inner) and not any(one.is_assigned() or one.is_imported() for one in every)


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        if needs_name(file.read(), sys.argv[2]):
            sys.stdout.write(sys.argv[2] + "=")

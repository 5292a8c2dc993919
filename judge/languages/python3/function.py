"""Calls a function entry, in Python 2 or 3: function.py SOURCE [CALL].

Without CALL, each line of stdin is one.
"""

import _ast
import os
import sys

TYPE_CHECKING = False  # importing `typing` would cost more than the rest of a run
if TYPE_CHECKING:
    from typing import Any  # noqa: F401

MARKER = "\x1egolfjudge-result\x1e"
FUTURE_FLAGS = ~0x1FFF
ESCAPES = {code: "\\u" + format(code, "04x") for code in list(range(32)) + [34, 92]}
Text = type(b"".decode("ascii"))
Long = type(1 << 64)
Function = type(lambda: None)
if sys.version_info[0] == 2:
    ESCAPES = {code: Text(escape) for code, escape in ESCAPES.items()}


def parse(source, path):
    # type: (bytes, str) -> tuple[Any, int]
    """Gives the syntax tree, and the features that it takes from __future__."""
    try:
        flags = compile(source, path, "exec", 0, True).co_flags & FUTURE_FLAGS
    except SyntaxError:
        # A header `f=` needs a backslash to reach the next line.
        joined = source.replace(b"=\n", b"=\\\n", 1)
        if joined == source:
            joined = source.replace(b"= \n", b"=\\\n", 1)
        if joined == source:
            raise
        return parse(joined, path)
    return compile(source, path, "exec", _ast.PyCF_ONLY_AST, True), flags


def new_main_module(path):
    # type: (str) -> dict[str, Any]
    """Makes the interpreter look as if it had been started on `path`; gives the empty globals."""
    module = type(sys)("__main__")
    ours = sys.modules["__main__"]
    # Python 2 empties a module that nothing refers to.
    sys.modules["golfjudge wrapper"] = ours
    sys.modules["__main__"] = module
    vars(module).update(__file__=path, __builtins__=vars(ours)["__builtins__"])
    sys.argv[:] = [path]
    sys.path[0] = os.path.dirname(path)
    return vars(module)


def flush_output():
    # type: () -> None
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def with_any_digits(convert, *arguments):
    # type: (Any, *Any) -> Any
    """Python limits the digits of an integer as text. That is for the entry to meet, not for us."""
    if not hasattr(sys, "set_int_max_str_digits"):
        return convert(*arguments)
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return convert(*arguments)
    finally:
        sys.set_int_max_str_digits(limit)


def holds_only_integers(items):
    # type: (Any) -> bool
    """Those may be booleans, or in rows."""
    kinds = set(map(type, items))
    if kinds <= {list, tuple}:
        kinds = set().union(*[map(type, row) for row in items])
    return kinds <= {int, bool}


def integers_to_json(items):
    # type: (Any) -> str
    """Python's own spelling is nearly JSON, and many times as quick as a call for each item."""
    text = repr(items).replace(",)", ")").replace("(", "[").replace(")", "]")
    return text.replace(" ", "").lower()


def to_json(value):
    # type: (Any) -> str
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (bytes, bytearray)):
        value = value.decode("utf-8", "replace")
    if isinstance(value, Text):
        return '"' + value.translate(ESCAPES) + '"'
    if isinstance(value, (int, Long)):
        return str(int(value) if value.bit_length() < 64 else with_any_digits(str, int(value)))
    if isinstance(value, float):
        return repr(float(value)) if value - value == 0 else to_json(str(value))
    if isinstance(value, complex):
        return to_json([value.real, value.imag])
    if isinstance(value, dict):
        keys = [key if isinstance(key, Text) else str(key) for key in value]
        pairs = [to_json(key) + ":" + to_json(item) for key, item in zip(keys, value.values())]
        return "{" + ",".join(pairs) + "}"
    if type(value) in (list, tuple) and holds_only_integers(value):
        return str(with_any_digits(integers_to_json, value))
    if hasattr(value, "tolist"):
        return to_json(value.tolist())
    if hasattr(value, "__iter__"):
        return "[" + ",".join([to_json(item) for item in value]) + "]"
    if hasattr(value, "__float__"):
        return to_json(int(value) if value == int(value) else float(value))
    return to_json("(a function)" if callable(value) else str(value))


def with_grid_apart(call, names):
    # type: (bytes, dict[str, Any]) -> bytes
    """Rows of whole numbers take a tenth as long to split as to compile."""
    callee, _, rows = call.partition(b"([[")
    if not rows.endswith(b"]])"):
        return call
    try:
        grid = [list(map(int, row.split(b","))) for row in rows[:-3].split(b"],[")]
    except ValueError:
        return call
    names["golfjudge_grid"] = grid
    return callee + b"(golfjudge_grid)"


def first(count, items):
    # type: (int, Any) -> list[Any]
    return [item for _, item in zip(range(count), items)]


def returned_lambda(node):
    # type: (Any) -> Any
    if isinstance(node, _ast.FunctionDef) and isinstance(node.body[-1], _ast.Return):
        return node.body[-1].value if isinstance(node.body[-1].value, _ast.Lambda) else None
    if isinstance(node, _ast.Lambda) and isinstance(node.body, _ast.Lambda):
        return node.body
    return None


def signature(name, function, node):
    # type: (str, Any, Any) -> dict[str, Any]
    if not isinstance(function, Function):
        return {"name": name}
    code = function.__code__
    steps = [list(code.co_varnames[: code.co_argcount])]
    optional = len(function.__defaults__ or ())
    takes_any_number = bool(code.co_flags & 4)
    node = returned_lambda(node)
    while node is not None:
        del steps[-1][len(steps[-1]) - optional :]
        steps.append([getattr(one, "arg", getattr(one, "id", "")) for one in node.args.args])
        optional = len(node.args.defaults)
        takes_any_number = bool(node.args.vararg)
        node = returned_lambda(node)
    if takes_any_number:
        return {"name": name, "parameters": steps}
    return {"name": name, "parameters": steps, "required": sum(map(len, steps)) - optional}


class FunctionEntry:
    """Compiled a statement at a time, since any bare expression may be the anonymous function."""

    def __init__(self, source, path):
        # type: (bytes, str) -> None
        tree, flags = parse(source, path)
        self.statements = []  # type: list[tuple[Any, Any]]
        for node in list(tree.body):
            if isinstance(node, _ast.Expr):
                code = compile(_ast.Expression(node.value), path, "eval", flags, True)
            else:
                tree.body = [node]
                code = compile(tree, path, "exec", flags, True)
            self.statements.append((node, code))
        self.globals = new_main_module(path)
        self.forget()

    def forget(self):
        # type: () -> None
        self.anonymous = None  # type: Any
        self.anonymous_node = None  # type: Any
        self.kept = []  # type: list[Any]

    def keep(self, argument):
        # type: (Any) -> Any
        self.kept = [argument]
        return argument

    def load(self):
        # type: () -> None
        for node, code in self.statements:
            value = eval(code, self.globals)
            if not callable(value):
                continue
            is_lambda = isinstance(node.value, _ast.Lambda)
            f_is_free = self.globals.get("f", self.anonymous) is self.anonymous
            if is_lambda or (f_is_free and self.anonymous is None):
                self.anonymous, self.anonymous_node = value, node.value
                if f_is_free:
                    self.globals["f"] = value

    def load_quietly(self):
        # type: () -> None
        saved = os.dup(1)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.close(nowhere)
        self.load()
        flush_output()
        stdout = sys.stdout  # type: Any
        if getattr(stdout, "softspace", 0):  # Python 2's pending space after `print x,`
            stdout.softspace = 0
        os.dup2(saved, 1)
        os.close(saved)

    def describe(self):
        # type: () -> list[dict[str, Any]]
        # Those made by `exec` appear in no statement.
        found = [
            (name, value, None)
            for name, value in self.globals.items()
            if isinstance(value, Function) and value.__globals__ is self.globals
        ]  # type: list[tuple[str, Any, Any]]
        for node, _ in self.statements:
            if isinstance(node, _ast.FunctionDef):
                found.append((node.name, self.globals.get(node.name), node))
            elif isinstance(node, _ast.Assign) and isinstance(node.targets[0], _ast.Name):
                name = node.targets[0].id
                found.append((name, self.globals.get(name), node.value))
        found.append(("f", self.anonymous, self.anonymous_node))
        signatures = []  # type: list[dict[str, Any]]
        for name, value, node in reversed(found):
            if callable(value) and all(name != known["name"] for known in signatures):
                place = 1 if name == "f" else len(signatures)
                signatures.insert(place, signature(name, value, node))
        return signatures

    def answer(self, call):
        # type: (bytes) -> bytes
        names = {"golfjudge_keep": self.keep, "golfjudge_first": first}  # type: dict[str, Any]
        # The entry may have a helper of its own called f.
        if self.anonymous is not None:
            names["f"] = self.anonymous
        if call == b"?":
            value = self.describe()
        else:
            if isinstance(call, bytes):  # and not an argument's text
                call = with_grid_apart(call, names)
            code = with_any_digits(compile, call.lstrip(), "<string>", "eval")
            value = eval(code, self.globals, names)
        result = to_json(self.kept.pop() if self.kept else value)
        return (MARKER + result + "\n").encode("utf-8", "replace")

    def answer_calls(self):
        # type: () -> None
        calls = [sys.argv.pop()] if sys.argv[1:] else read_calls()  # type: list[Any]
        self.load_quietly()
        for call in calls:
            reply = self.answer(call)
            flush_output()
            write_all(reply)


def read_calls():
    # type: () -> list[bytes]
    return b"".join(iter(lambda: os.read(0, 1 << 16), b"")).splitlines()


def write_all(unwritten):
    # type: (bytes) -> None
    while unwritten:
        unwritten = unwritten[os.write(1, unwritten) :]


def read_source(path):
    # type: (str) -> bytes
    with open(path, "rb") as file:
        return file.read()


def hide_our_frames(kind, error, trace):
    # type: (Any, Any, Any) -> None
    folder = os.path.dirname(__file__)
    while trace is not None and trace.tb_frame.f_code.co_filename.startswith(folder):
        trace = trace.tb_next
    if hasattr(error, "with_traceback"):
        error = error.with_traceback(trace)
    sys.__excepthook__(kind, error, trace)


if __name__ == "__main__":
    sys.excepthook = hide_our_frames
    given = sys.argv[2:]
    loaded = FunctionEntry(read_source(sys.argv[1]), sys.argv[1])
    sys.argv += given
    loaded.answer_calls()

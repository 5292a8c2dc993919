"""Builds a Go function or function literal with go/function.go."""

import re

from job import LANGUAGES, Job, innermost, quoted_json, signature
from source_text import (
    after_closer, entry_points, inside, leads_up_to_code, masked, outline, split_list,
)

IMPORTS = r"\bimport\s*(?:\([^)]*\)|[\w.]*\s*\"[^\"]*\")\s*;?"
PACKAGE = r"\bpackage\s+\w+\s*;?"
SCALARS = {"real": "float64", "string": "string", "bool": "bool", "any": "any"}


def without_imports(source: str) -> tuple[str, list[str]]:
    """Gives the rest of the source, and each import as in `."fmt"`."""
    imports = []
    for found in reversed(list(re.finditer(f"{IMPORTS}|{PACKAGE}", masked(source)))):
        statement = source[found.start() : found.end()].removeprefix("import")
        imports += ["".join(pair) for pair in re.findall(r'([\w.]*)\s*(["`].*?["`])', statement)]
        source = source[: found.start()] + source[found.end() :]
    return source, imports


def with_named_literal(header: str, code: str) -> str:
    """Names a literal that stands by itself, as the header does if it can."""
    top = outline(masked(code))
    # A method also starts with `func(`, but then has a name and more parameters.
    alone = re.search(r"(?:^|[;\n])\s*((?:(\w+)\s*:?=\s*)?)func\s*\( *\)(?!\s*(?!func)\w+\()", top)
    if alone is None:
        return code
    given = re.search(r"(\w+)\s*:?=\s*$", masked(header))
    name = alone[2] or (given[1] if given else "f")
    return f"{code[: alone.start(1)]}var {name}={code[alone.end(1) :]}"


def parameter_names(text: str, opening: int) -> list[str]:
    """Includes those of a function that it returns."""
    names = [re.split(r"\W", one)[0] for one in split_list(inside(text, opening))]
    returned = re.compile(r"\s*func\s*\(").match(text, after_closer(text, opening))
    return names + (parameter_names(text, returned.end() - 1) if returned else [])


def functions_in(job: Job, code: str) -> dict[str, tuple[str, list[str]]]:
    """The expression that gives each function, and its parameters."""
    text = masked(code)
    head = r"(?:\bfunc\s+(\w+)\s*(\[ *\])?|\b(\w+)\s*=\s*func)\s*(\()[^\n;]*"
    found, bodies = {}, {}
    for match in re.finditer(head, outline(text)):
        name = match[1] or match[3]
        generics = split_list(inside(text, match.start(2))) if match[2] else []
        item = SCALARS.get(innermost((job.inputs or ["int"])[0]), "int")
        instance = f"[{','.join([item] * len(generics))}]" if generics else ""
        found[name] = (name + instance, parameter_names(text, match.start(4)))
        bodies[name] = text[match.start(4) : match.end()]
    bodies.pop("main", None)
    return {name: found[name] for name in entry_points(bodies, job.header + job.footer)}


def description(job: Job, functions: dict[str, tuple[str, list[str]]]) -> str:
    """What go/function.go needs to know of the entry."""
    table = "".join(f'"{name}":{expression},' for name, (expression, _) in functions.items())
    signatures = [signature(name, names, len(names)) for name, (_, names) in functions.items()]
    return f"""package main
func golfjudgeFunctions() map[string]any {{ return map[string]any{{{table}}} }}
const golfjudgeSignatures = {quoted_json(signatures)}
const golfjudgeAnswerHasText = {str(job.answer_has_text).lower()}
"""


def build(job: Job) -> None:
    header, offered = without_imports(job.header)
    code, needed = without_imports(job.code)
    code = with_named_literal(header, code)
    functions = functions_in(job, code)
    # Go builds only files of one folder.
    sources = {path.name: path.read_text() for path in (LANGUAGES / "go").glob("*.go")}
    sources["description.go"] = description(job, functions)
    for name, text in sources.items():
        job.write(name, text)
    declarations = "" if leads_up_to_code(masked(header)) else header
    body = f"{declarations}\n//line entry.go:1\n{code}\n"
    body = re.sub(r"\bfunc\s+main\(", "func golfjudgeMain(", body)

    def builds(imports: list[str]) -> bool:
        lines = "".join(f"import {one}\n" for one in dict.fromkeys(needed + imports))
        job.write("golfed.go", f"package main\n{lines}{body}")
        return job.compiles("build", *job.flags, "-o", "function", "golfed.go", *sources)

    # An unused import is an error, and the link's may serve only its footer.
    if not builds(offered):
        unused = re.findall(r'(?m)^(?=.*not used).*?("[^"]+")', job.messages)
        used = [one for one in offered if not one.endswith(tuple(unused))]
        if used == offered or not builds(used):
            is_ours = job.messages.count("description.go") == job.messages.count(".go:")
            (job.give_up if is_ours else job.fail)()
    if not functions:
        job.give_up("it defines no function")


if __name__ == "__main__":
    build(Job())

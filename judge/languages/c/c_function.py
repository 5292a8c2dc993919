"""Builds a C function or macro with c/function.c, which passes it the values of each call."""

import re
import shutil
from typing import Any, Iterator

from c_declarations import Declarations, Function, Type
from job import LANGUAGES, CaseType, Job, depth_of, innermost, quoted_json, signature
from source_text import entry_points, leads_up_to_code, masked, split_list

CODE_MARK = "int golfjudge_code_starts;"
MACRO_PREFIX = "golfjudge_macro_"
# What gcc says of f(*s), and of an undeclared call in for(int ...). A heading need not name Clang.
ONLY_CLANG_ACCEPTS = r"expected .* before .\*. token|declaration of non-variable"
SCALARS = {"long": "long", "big": "long", "real": "double", "string": "char*"}


def c_type(kind: CaseType) -> str:
    return SCALARS.get(innermost(kind), "int") + "*" * depth_of(kind)


def macro_as_function(job: Job) -> Iterator[str]:
    """Functions around the last macro with parameters: as an expression, then as statements."""
    macros = re.findall(r"#\s*define\s+(\w+)\(([^)]*)\)", job.code)
    macros += re.findall(r"-D(\w+)\(([^)]*)\)", " ".join(job.flags))
    for name, listed in macros[-1:]:
        names = [f"{parameter}_golfjudge" for parameter in split_list(listed)]
        given = [c_type(kind) for kind in job.inputs]
        for added in ("int", c_type(job.output).rstrip("*") + "*"):
            spare = [added] * (len(names) - len(given))
            for types in dict.fromkeys([tuple(given + spare), tuple(spare + given)]):
                head = f"{MACRO_PREFIX}{name}({','.join(map(' '.join, zip(types, names)))})"
                call = f"{name}({','.join(names)})"
                yield f"{'double' if job.output == 'real' else 'long'} {head}{{return({call});}}"
                yield f"void {head}{{{call};}}"


def conventions(job: Job, function: Function) -> list[str]:
    """The suffixes, known to function.c, that may say how this function's arrays are sized."""
    found = [""]
    if any(depth_of(kind) + (innermost(kind) == "string") == 2 for kind in job.inputs):
        found += [".width_height", ".height_width"] * (len(function.parameters) > 2)
    if depth_of(job.output) > 0:
        found.append(".same_length" if function.result.pointers else ".counted")
    if any(depth_of(kind) == 1 and innermost(kind) != "string" for kind in job.inputs):
        found.insert(0 if re.search(r"-1\s*}", job.footer) else len(found), ".minus_one_ended")
        found += [".zero_ended"] * (depth_of(job.output) > 0)
    return found


def signatures(job: Job, functions: dict[str, Function]) -> list[dict[str, Any]]:
    ranked = []
    for name, function in functions.items():
        for rank, convention in enumerate(conventions(job, function)):
            names = list(function.parameters)[: -2 if "width" in convention else None]
            # Spare K&R parameters are the shortest way to declare variables.
            required = len(names) if function.is_prototype else min(len(names), 1)
            shown = name.removeprefix(MACRO_PREFIX) + convention
            ranked.append((rank, signature(shown, names, required)))
    return [described for _, described in sorted(ranked, key=lambda pair: pair[0])]


def type_record(kind: Type) -> str:
    base = "char" if kind.base == "void" else kind.base
    facts = [kind.base == "void", "float" in base or "double" in base, kind.has_flat_rows]
    return f"{{sizeof({base}),({base})-1>0,{kind.pointers},{','.join(str(+f) for f in facts)}}}"


def caller(name: str, function: Function) -> str:
    arguments = [
        f"golfjudge_slots[{at}].pointer" if kind.pointers else
        f"({kind.base})golfjudge_slots[{at}].number"
        for at, kind in enumerate(function.parameters.values(), 1)
    ]
    target = "golfjudge_slots[0]." + ("pointer=(void*)" if function.result.pointers else "number=")
    types = map(type_record, [function.result, *function.parameters.values()])
    return (
        f"static const struct golfjudge_type golfjudge_types_{name}[]={{{','.join(types)}}};\n"
        f"static void golfjudge_call_{name}(struct golfjudge_slot*golfjudge_slots){{"
        f"{'' if function.result == Type('void') else target}{name}({','.join(arguments)});}}\n"
    )


def description(job: Job, functions: dict[str, Function]) -> str:
    """The C that defines what c/entry.h declares."""
    rows = "".join(
        f'{{"{name.removeprefix(MACRO_PREFIX)}",golfjudge_call_{name},golfjudge_types_{name},'
        f"{len(function.parameters)}}},"
        for name, function in functions.items()
    )
    return (
        (LANGUAGES / "c/entry.h").read_text()
        + "".join(caller(name, function) for name, function in functions.items())
        + f"const struct golfjudge_function golfjudge_functions[]={{{rows}{{0}}}};\n"
        f"const int golfjudge_input_has_text={+job.input_has_text};\n"
        f'const char golfjudge_output_items[]="{innermost(job.output)}";\n'
        f"const int golfjudge_output_depth={depth_of(job.output)};\n"
        f"const char golfjudge_signatures[]={quoted_json(signatures(job, functions))};\n"
    )


def preprocessed(job: Job, added: str) -> str:
    header = "" if leads_up_to_code(masked(job.header)) else job.header
    code = f'{CODE_MARK}\n#line 1 "entry.c"\n{job.code}'
    job.write("function.c", f"{header}\n{code}\n{added}\n")
    if not job.compiles("-E", "-Dmain=golfjudge_main", "function.c", *job.flags, "-o", "plain.i"):
        job.fail()
    return job.read("plain.i")


def functions_in(job: Job, source: str) -> dict[str, Function]:
    text = re.sub(r"(?m)^#.*", "", source)
    defined = Declarations(text).functions(text.find(CODE_MARK))
    # Included files define functions too.
    own = " ".join([job.code, *job.flags])
    found = {name: one for name, one in defined.items() if name.removeprefix(MACRO_PREFIX) in own}
    macros = [name for name in found if name.startswith(MACRO_PREFIX)]
    bodies = {name: function.body for name, function in found.items()}
    return {name: found[name] for name in macros or entry_points(bodies, job.header + job.footer)}


def links(job: Job, source: str, functions: dict[str, Function]) -> bool:
    job.write("described.i", f'{source}\n# 1 "golfjudge"\n{description(job, functions)}')
    return job.compiles("described.i", "runtime.o", "-o", "function", *job.flags, "-lm")


def builds(job: Job) -> bool:
    """False if the code is at fault."""
    source = preprocessed(job, "")
    functions = functions_in(job, source)
    machine = [flag for flag in job.flags if flag == "-m32"]
    if not job.compiles("-c", LANGUAGES / "c/function.c", "-o", "runtime.o", *machine):
        job.give_up()
    if functions and links(job, source, functions):
        return True
    for added in () if functions else dict.fromkeys(macro_as_function(job)):
        with_macro = preprocessed(job, added)
        if links(job, with_macro, functions_in(job, with_macro)):
            return True
    if links(job, source, {}):
        job.give_up()
    return False


def build(job: Job) -> None:
    if builds(job):
        return
    clang = shutil.which("clang")
    if not clang or not re.search(ONLY_CLANG_ACCEPTS, job.messages):
        job.fail()
    job.compiler[0] = clang
    if not builds(job):
        job.fail()


if __name__ == "__main__":
    build(Job())

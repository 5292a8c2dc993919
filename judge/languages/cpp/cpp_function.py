"""Builds a C++ function, lambda or macro with cpp/function.hpp."""

import dataclasses
import re
from typing import Any, Optional, Sequence

from guesses import builds_some, guessed_types, readings, shown_first
from job import LANGUAGES, CaseType, Job, innermost, quoted_json
from source_text import (
    after_closer, entry_points, finished_length, inside, masked, mentions, outline, split_list,
)

MOST_GUESSES = 10
SCALARS = {
    "int": ["int", "long"],
    "long": ["long"],
    "big": ["__int128"],
    "real": ["double"],
    "bool": ["bool"],
    "string": ["std::string", "char*"],
    "any": ["std::string"],
}
# A directive ends at its line's end, unless a backslash stands there.
DIRECTIVE = r"(?m)^[ \t]*#(?:.*\\\n)*.*"


@dataclasses.dataclass
class Callee:
    name: str
    parameters: list[str]
    template_names: Sequence[str] = ()


def types_for(kind: CaseType, harness: str) -> list[str]:
    if not isinstance(kind, list):
        return shown_first(SCALARS[kind], harness)
    items = types_for(kind[0], harness)
    forms = ["std::vector<{}>", "{}*", "std::deque<{}>", "std::list<{}>"]
    nested = isinstance(kind[0], list) or innermost(kind) == "string"
    types = [form.format(item) for form in forms for item in items[: 1 + nested]]
    return shown_first(types, harness)


def plain_text(code: str) -> str:
    return re.sub(DIRECTIVE, lambda found: " " * len(found[0]), masked(code))


def with_named_lambda(header: str, code: str) -> str:
    """Names a lambda that stands by itself, as the header does if it can."""
    top = outline(plain_text(code))
    alone = re.search(r"(?:^|[;}])\s*(\[) *\]\s*(?:<[^{(]*>)?\s*[({]", top)
    if alone is None:
        return code + "\n;"
    start, end = alone.start(1), top.find("}", alone.start(1)) + 1
    given = re.search(r"(\w+)\s*=\s*\\?\s*$", masked(header))
    name = given[1] if given else "f"
    # Outside a function there is nothing to capture, and the language forbids trying.
    rest = re.sub(r"^\[\s*[&=]\s*\]", "[]", code[start:end])
    return f"{code[:start]}\nauto {name}={rest};{code[end:]}\n;"


def declarations_of(header: str) -> str:
    """The header without the unfinished part that leads up to the code."""
    end = finished_length(plain_text(header))
    return "\n".join([header[:end], *re.findall(DIRECTIVE, header[end:])])


def find_callee(job: Job, code: str) -> Optional[Callee]:
    text = plain_text(code)
    top = outline(text)
    head = (
        r"(?:template\s*<([^;{(]*)>[^;{(]*?)?\b(\w+)\s*(?:=\s*\[ *\]\s*(?:<([^{(]*)>)?\s*)?"
        r"(\() *\)[^;{(]*(?:\( *\)\s*)?\{"
    )
    callees, bodies = {}, {}
    for found in re.finditer(head, top):
        name = found[2]
        generics = re.findall(r"(\w+)\s*(?:,|$)", found[1] or found[3] or "")
        if name != "main":
            callees[name] = Callee(name, split_list(inside(text, found.start(4)), True), generics)
            bodies[name] = text[found.end() : after_closer(text, found.end() - 1)]
    for name in entry_points(bodies, job.header + job.footer):
        return callees[name]
    for name, listed in re.findall(r"#\s*define\s+(\w+)\(([^)]*)\)", code)[-1:]:
        return Callee(name, [f"auto {parameter}" for parameter in split_list(listed)])
    return None


def declared_type(parameter: str, generics: Sequence[str]) -> Optional[str]:
    """Gives the type of a function with that parameter, which spares us from parsing it."""
    if any(mentions(parameter, word) for word in ["auto", *generics]):
        return None
    return f"void({parameter.split('=')[0]})"


def guesses_for(job: Job, callee: Callee) -> list[list[str]]:
    """The types of the arguments, for each way of calling that may compile."""
    harness = job.header + job.footer
    aliases = re.findall(r"#\s*define\s+(\w+)\s+auto\b", job.code)
    generics = [*callee.template_names, *aliases]
    declared = [declared_type(one, generics) for one in callee.parameters if one != "void"]
    inputs = [types_for(kind, harness) for kind in job.inputs]
    result = types_for(job.output, harness)[:2]
    result += [result[0] + "*"]
    guesses = []
    for count in range(len(declared), required_count(callee) - 1, -1):
        wanted = declared[:count]
        if count <= len(inputs) or None not in wanted:
            guesses += guessed_types(wanted, inputs, MOST_GUESSES)
            continue
        lengths = [["int"]] * (count - len(inputs) - 1)
        guesses += range_guesses(job, wanted)
        for spare in (result, ["int"]):
            guesses += guessed_types(wanted, inputs + lengths + [spare], MOST_GUESSES // 2)
    return [list(types) for types in dict.fromkeys(tuple(one) for one in guesses)]


def range_guesses(job: Job, declared: list[Optional[str]]) -> list[list[str]]:
    """The first input as two iterators."""
    if declared[:2] != [None, None] or not job.inputs:
        return []
    rest = guessed_types(declared[2:], [types_for(kind, "") for kind in job.inputs[1:]], 1)
    whole = types_for(job.inputs[0], "")[0]
    ends = [f"golfjudge::Begin<{whole}>", f"golfjudge::End<{whole}>"]
    return [ends + others for others in rest if whole.startswith("std::")]


def required_count(callee: Callee) -> int:
    return sum("=" not in one and one != "void" for one in callee.parameters)


def signatures(callee: Callee, guesses: dict[int, list[str]]) -> list[Any]:
    counts = [sum("::End<" not in kind for kind in types) for types in guesses.values()]
    names = [(re.findall(r"\w+", one.split("=")[0]) or [""])[-1] for one in callee.parameters]
    return readings(callee.name, names[: max(counts)], min(counts), len(guesses))


def source_for(job: Job, entry: str, callee: Callee, guesses: dict[int, list[str]]) -> str:
    """What needs the entry's macros goes before our own headers, which must not see them."""
    with_macros, offers = [], []
    for number, types in guesses.items():
        # The errors of a guess give its number away.
        place = f'#line 1 "guess-{number}"'
        names = [f"golfjudge_{number}_{at}" for at in range(len(types))]
        parameters = ",".join(f"auto&&{name}" for name in names)
        call = f"{callee.name}({','.join(names)})"
        with_macros += [place, f"auto golfjudge_{number}=[]({parameters}){{return {call};}};"]
        passed = []
        for name, kind in zip(names, types):
            if kind.startswith("void("):
                with_macros.append(f"using {name}_type={kind};")
                kind = f"Declared<{name}_type>"
            passed.append(kind)
        offers += [place, f"call.offer<{','.join(passed)}>(golfjudge_{number});"]
    macros = re.findall(r"(?:#\s*define\s+|-D)(\w+)", " ".join([entry, *job.flags]))
    described = quoted_json(signatures(callee, guesses))
    return "\n".join([
        entry,
        *with_macros,
        '#line 1 "golfjudge"',
        *(f"#undef {name}" for name in macros),
        *(f"#include <{name}>" for name in ("deque", "list") if name in str(guesses)),
        f'#include "{LANGUAGES}/cpp/function.hpp"',
        f"const char golfjudge_signatures[]={described};",
        f"const bool golfjudge::answer_is_list={+isinstance(job.output, list)};",
        f"const bool golfjudge::answer_has_text={+job.answer_has_text};",
        f"const int golfjudge_input_has_text={+job.input_has_text};",
        "void golfjudge::offer_guesses(Call& call) {",
        *offers,
        "}\n",
    ])


def build(job: Job) -> None:
    code = with_named_lambda(job.header, job.code)
    entry = f'{declarations_of(job.header)}\n#line 1 "entry.cpp"\n{code}'
    flags = ["-Dmain=golfjudge_main", *job.flags]
    callee = find_callee(job, code)
    guesses = guesses_for(job, callee) if callee else []

    def builds(chosen: list[int]) -> bool:
        assert callee
        job.write("function.cpp", source_for(job, entry, callee, {n: guesses[n] for n in chosen}))
        return job.compiles("function.cpp", "calls.o", "-o", "function", *flags)

    if job.compiles("-x", "c", "-std=gnu17", "-c", LANGUAGES / "c/calls.c", "-o", "calls.o"):
        if builds_some(job, len(guesses), builds):
            return
    job.write("function.cpp", entry)
    said = job.messages
    if not job.compiles("-fsyntax-only", "function.cpp", *flags):
        job.fail()
    job.give_up(said)


if __name__ == "__main__":
    build(Job())

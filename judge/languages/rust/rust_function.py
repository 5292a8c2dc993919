"""Builds a Rust closure or function with rust/function.rs."""

import dataclasses
import re
from typing import Optional, Sequence

from guesses import builds_some, guessed_types, readings, shown_first
from job import LANGUAGES, CaseType, Job, quoted_json
from source_text import (
    after_closer, entry_points, finished_length, inside, masked, mentions, outline, split_list,
)

MOST_GUESSES = 24
SCALARS = {
    "int": ["i32", "i64", "usize", "u32", "u64", "u8"],
    "long": ["i64", "u64", "usize"],
    "big": ["i128", "u128"],
    "real": ["f64", "f32"],
    "bool": ["bool"],
    "string": ["String", "&str", "Vec<char>", "&[u8]", "Vec<u8>", "std::str::Chars", "&mut String"],
    "any": ["String", "&str"],
}
LIST_FORMS = ["Vec<{}>", "&[{}]", "&mut Vec<{}>", "&mut [{}]", "std::vec::IntoIter<{}>"]
INNER_ATTRIBUTE = r"#!\[[^]]*\]"


@dataclasses.dataclass
class Callee:
    name: str
    expression: str
    parameters: list[str]
    items: str  # the rest of the code
    generics: Sequence[str] = ()


@dataclasses.dataclass
class Guess:
    types: list[str]
    result: str = "_"
    yielded: Optional[str] = None


def types_for(kind: CaseType, harness: str) -> list[str]:
    if not isinstance(kind, list):
        return shown_first(SCALARS[kind], harness)
    items = types_for(kind[0], harness)[:4]
    ranked = sorted(
        (form_rank + 2 * item_rank, form.format(item))
        for form_rank, form in enumerate(LIST_FORMS)
        for item_rank, item in enumerate(items)
    )
    return shown_first([name for _, name in ranked], harness)


def find_callee(job: Job) -> Optional[Callee]:
    text = masked(job.code)
    top = outline(text)
    closure = re.search(r"(?:^|[;}])\s*((?:let\s[^=]*=\s*)?)((?:move\s*)?\|([^|]*)\|[^;]*)", top)
    if closure:
        rest = job.code[: closure.start(1)] + job.code[closure.end() :].lstrip(";")
        parameters = split_list(text[slice(*closure.span(3))], True)
        return Callee("f", job.code[slice(*closure.span(2))], parameters, rest)
    callees, bodies = {}, {}
    for found in re.finditer(r"\bfn\s+(?!main\b)(\w+)([^(]*)(\()[^{]*\{", top):
        name, parameters = found[1], split_list(inside(text, found.start(3)), True)
        generics = re.findall(r"[<,]\s*(?:const\s+)?(\w+)", found[2])
        callees[name] = Callee(name, name, parameters, job.code, generics)
        bodies[name] = text[found.end() : after_closer(text, found.end() - 1)]
    return next((callees[name] for name in entry_points(bodies, job.header + job.footer)), None)


def items_of(header: str) -> str:
    """The header without the unfinished part that leads up to the code."""
    text = masked(header)
    end = finished_length(text)
    return header[:end] + "".join(re.findall(r"\b(?:use|type)\s[^;]*;", text[end:]))


def announced_type(header: str) -> tuple[list[str], str]:
    """The parameters and the result in a header that ends like `let f: fn(u8) -> u8 =`."""
    text = masked(header)
    binding = re.search(r"(?s).*\b(?:let|const|static)\s[^=:]*:.*?\b(?:fn|Fn\w*)\s*(\()", text)
    if binding is None:
        return [], "_"
    rest = text[after_closer(text, binding.start(1)) :]
    result = re.match(r"\s*->(.*)=", rest, re.S)
    written = result[1].strip() if result else "_"
    if written.count(">") > written.count("<"):
        written = written[:-1]
    return split_list(inside(text, binding.start(1)), True), written


def known(kind: str, generics: Sequence[str] = ()) -> Optional[str]:
    if not kind.strip() or any(mentions(kind, word) for word in ["_", "impl", *generics]):
        return None
    return re.sub(r"'\w+", "'static", kind)


def rounds_of_guesses(job: Job, callee: Callee) -> list[list[Guess]]:
    """The result's type is guessed only if the compiler can't infer it."""
    harness = masked(job.header + job.footer)
    announced, result = announced_type(job.header)
    declared = []
    for at, parameter in enumerate(callee.parameters):
        own = parameter[(outline(parameter) + ":").find(":") + 1 :]
        declared.append(known(own, callee.generics) or known("".join(announced[at : at + 1])))
    answers = [kind for kind in types_for(job.output, harness) if "&" not in kind][:3]
    choices = [types_for(kind, harness) for kind in job.inputs]
    if job.output == "real":
        for kinds in choices:
            kinds.insert(1, re.sub(r"i\d+", "f64", kinds[0]))
    spare = [["&mut " + kind for kind in answers]] * (len(declared) > len(choices))
    typings = guessed_types(declared, choices + spare, MOST_GUESSES)
    item = job.output[0] if isinstance(job.output, list) else job.output
    yielded = shown_first(types_for(item, "")[:2] + ["char", "i64"], harness)
    return [
        [Guess(types, known(result) or "_") for types in typings],
        [Guess(types, answer) for types in typings[:12] for answer in answers],
        [Guess(types, yielded=kind) for types in typings[:4] for kind in yielded],
    ]


def guess_source(callee: Callee, guess: Guess) -> str:
    places = range(len(guess.types))
    generics = "".join(f"A{at}," for at in places)
    types = "".join(kind + "," for kind in guess.types)
    arguments = "".join(f"let argument{at}=call.argument({at})?;" for at in places)
    result = f"entry({','.join(f'argument{at}' for at in places)})"
    if guess.yielded:
        result = f"golfjudge::items::<{guess.yielded}>({result})"
    return f"""|call| {{
fn typed<{generics} R, F: FnMut({generics}) -> R>(function: F) -> F {{ function }}
let mut entry = typed::<{types} {guess.result}, _>(
{callee.expression}
);
{arguments}
call.settle({len(places)})?;
use golfjudge::writing::*;
Some((&&Returned::of({result})).written())
}}"""


def with_items(job: Job, items: str, added: str) -> str:
    text = re.sub(r"\bfn\s+main\b", "fn golfjudge_main", f"{items_of(job.header)}\n{items}")
    attributes = "".join(re.findall(INNER_ATTRIBUTE, text))
    return f"{attributes}{re.sub(INNER_ATTRIBUTE, '', text)}\n{added}\n"


def builds(job: Job, callee: Callee, guesses: list[Guess]) -> bool:
    # Each guess has a file of its own, which its errors then name.
    for number, guess in enumerate(guesses):
        job.write(f"guess-{number}.rs", guess_source(callee, guess))
    names = [(re.findall(r"\w+", one.split(":")[0]) or [""])[-1] for one in callee.parameters]

    def builds_chosen(chosen: list[int]) -> bool:
        described = quoted_json(readings(callee.name, names, len(names), len(chosen)))
        included = ",".join(f'include!("guess-{number}.rs")' for number in chosen)
        added = f"""#[path = "{LANGUAGES}/rust/function.rs"] mod golfjudge;
const GOLFJUDGE_ANSWER_HAS_TEXT: bool = {str(job.answer_has_text).lower()};
fn main() {{ golfjudge::run({described}, &[{included}]) }}"""
        job.write("function.rs", with_items(job, callee.items, added))
        return job.compiles("--error-format=short", *job.flags, "function.rs", "-o", "function")

    return builds_some(job, len(guesses), builds_chosen)


def is_at_fault(job: Job, callee: Optional[Callee]) -> bool:
    """Whether it fails to compile for some other reason than the types that it leaves open."""
    alone = f"fn main() {{ let _ = {callee.expression if callee else 0}; }}"
    job.write("function.rs", with_items(job, callee.items if callee else job.code, alone))
    if job.compiles("--emit=metadata", *job.flags, "function.rs"):
        return False
    return re.search(r"E028[234]", job.messages) is None


def build(job: Job) -> None:
    callee = find_callee(job)
    if callee and any(builds(job, callee, guesses) for guesses in rounds_of_guesses(job, callee)):
        return
    said = job.messages
    if is_at_fault(job, callee):
        job.fail()
    job.give_up(said)


if __name__ == "__main__":
    build(Job())

"""Builds a Haskell function into a program that answers calls.

GHC is run twice: to learn the functions' types, and to compile them at one instance each.
"""

from __future__ import annotations

import dataclasses
import json
import re

from haskell_source import SYMBOL, Part, parts_of
from haskell_types import inferred_types, settled
from job import LANGUAGES, Job, innermost

ANONYMOUS = "golfjudgeAnonymous"
MOST_FUNCTIONS = 4
GENERAL = "-XNoMonomorphismRestriction"
EXTENSIONS = ["-XPartialTypeSignatures", "-XStandaloneDeriving", "-XDeriveDataTypeable"]
# A header's last words may name the code, with a backslash for the C preprocessor.
NAMING = re.compile(rf"(?:^|;) *([\w']+|\({SYMBOL}+\)) *= *\\?\s*\Z", re.M)


@dataclasses.dataclass
class Module:
    parts: list[Part]
    # The name in a call, and the name in the source, the likeliest first.
    functions: dict[str, str]

    def text(self, *additions: str) -> str:
        def of_kinds(*kinds: str) -> list[Part]:
            return [part for part in self.parts if part.kind in kinds]

        lines = [part.text for part in of_kinds("pragma")] + ["module Entry where"]
        lines += ["import qualified GolfjudgeCalls as Golfjudge"] if additions else []
        lines += [part.text for part in of_kinds("import")]
        lines += [part.placed() for part in of_kinds("declaration", "signature", "binding")]
        return "\n".join([*lines, *additions, ""])


def likeliest_functions(code: list[Part]) -> list[str]:
    """Those that nothing else uses come first. A helper with no parameters is only a shorthand."""
    bindings = [part for part in code if part.kind == "binding" and part.name]

    def is_helper(name: str) -> bool:
        return name != "f" and any(one.name != name and one.mentions(name) for one in bindings)

    kept = [one for one in bindings if len(one.left_side) > 1 or not is_helper(one.name)]
    names = [one.name for one in reversed(kept)]
    return sorted(dict.fromkeys(names), key=is_helper)[:MOST_FUNCTIONS]


def readings(job: Job) -> list[Module]:
    """With all that the link says of the code, and then with its imports alone."""
    naming = NAMING.search(job.header)
    header = parts_of(job.header[: naming.start()] if naming else job.header)
    # As it is typed into GHCi.
    code = parts_of(re.sub(r"(?m)^let +(?!.*\bin\b)(?=.*$(?!\n\s*in\b))", "", job.code))
    expressions = [part for part in code if part.kind == "expression"]
    if expressions:
        bound = [part.name for part in code if part.kind == "binding"]
        name = naming[1] if naming and naming[1] not in bound else ANONYMOUS
        code.append(expressions[-1].bound_to(name))
        functions = {"f": name}
    else:
        functions = {name: name for name in likeliest_functions(code)}
    signatures = [part for part in parts_of(job.footer) if part.kind == "signature"]
    signatures = [part for part in signatures if part.name in functions.values()]
    imports = [part for part in header if part.kind in ("pragma", "import")]
    whole = [Module(header + code + signatures, functions)]
    return whole + ([Module(imports + code, functions)] if header + signatures != imports else [])


def ghc(job: Job, source: str, *options: str) -> bool:
    path = job.write("Entry.hs", source)
    return job.compiles("-v0", "-w", *EXTENSIONS, *job.flags, *options, path)


def infer(job: Job) -> tuple[Module, dict[str, str]]:
    """The restriction is lifted, as nothing yet calls a point-free function to settle its type."""
    complaint = ""
    for is_general in (True, False):
        options = ["-fno-code", "-ddump-types"] + [GENERAL] * is_general
        for module in readings(job):
            if ghc(job, module.text(), *options):
                return module, inferred_types(job.messages)
            complaint = job.messages if is_general else complaint
    job.fail(complaint)


def data_instances(module: Module, signatures: str) -> list[str]:
    """Lets calls take and give the entry's own types, such as ragged lists."""
    heads = [
        part.left_side[1:]
        for part in module.parts
        if part.tokens[0] in ("data", "newtype") and part.left_side and not part.mentions("Data")
    ]
    if not any(re.search(rf"\b{head[0]}\b", signatures) for head in heads):
        return []
    return [
        "deriving instance ({}) => Golfjudge.Data ({})".format(
            ",".join(f"Golfjudge.Data {variable}" for variable in head[1:]), " ".join(head)
        )
        for head in heads
    ]


def offer(job: Job, shown: str, name: str, inferred: str) -> str:
    plain = f"Golfjudge.offer {json.dumps(shown, ensure_ascii=False)} "
    plain += f"({name} :: {settled(inferred, job)})"
    gives_fractions = "Ratio" in inferred and innermost(job.output) in ("string", "any")
    return f"Golfjudge.withFractions ({plain})" if gives_fractions else plain


def server(job: Job, module: Module, types: dict[str, str], count: int) -> str:
    offered = [pair for pair in module.functions.items() if pair[1] in types][:count]
    offers = ",".join(offer(job, shown, name, types[name]) for shown, name in offered)
    if not offers:
        job.give_up("it defines no function")
    main = f"golfjudgeMain = Golfjudge.serve [{offers}]"
    return module.text(*data_instances(module, offers), main)


def build(job: Job) -> None:
    module, types = infer(job)
    options = [f"-i{LANGUAGES}/haskell", "-outputdir", "objects", "-o", "function"]
    options += ["-main-is", "Entry.golfjudgeMain"]
    # The restriction stays if it can, since a list defined by itself is slow without it.
    for count, is_general in ((MOST_FUNCTIONS, False), (1, False), (1, True)):
        if ghc(job, server(job, module, types, count), *options, *[GENERAL] * is_general):
            return
    job.give_up()


if __name__ == "__main__":
    build(Job())

"""Settles the variables of a type that GHC has inferred."""

from __future__ import annotations

import re

from job import Job, innermost

VARIABLE = r"(?<![\w.'])[a-z][\w']*"
# Whatever is only moved, compared or shown can be a case's own value, of any shape.
ANY_VALUE = "Golfjudge.Value"
TYPE_OF_CLASS = {
    "Fractional|Floating|RealFrac|RealFloat": "Double",
    "FiniteBits|Bounded": "Int",
    "Integral|Bits|Ix": "Integer",
    "PrintfType|IsString": "String",
    "Monoid|Semigroup": f"[{ANY_VALUE}]",
    "Arrow|Category": "(->)",
    "Foldable|Traversable|Functor|Applicative|Alternative|Monad|MonadPlus|MonadFail": "[]",
}


def inferred_types(dump: str) -> dict[str, str]:
    """Reads the output of -ddump-types."""
    section = re.search(r"^TYPE SIGNATURES\n((?: .*\n)*)", dump, re.M)
    lines = re.sub(r"\n {3,}", " ", section[1]) if section else ""
    return dict(re.findall(r"^  (\S+) :: (.*)", lines, re.M))


def type_for(classes: set[str], job: Job) -> str:
    for names, chosen in TYPE_OF_CLASS.items():
        if classes & set(names.split("|")):
            return chosen
    scalars = set(map(innermost, job.inputs))
    if classes & {"Num", "Real", "Read", "PrintfArg"}:
        return "Double" if "real" in scalars else "Integer"
    if "Enum" in classes:
        return "Char" if "string" in scalars else "Integer"
    return ANY_VALUE


def settled(inferred: str, job: Job) -> str:
    context, _, body = re.sub(r"^forall [^.]*\.", "", inferred).rpartition("=>")

    def settle(variable: re.Match[str]) -> str:
        classes = re.findall(rf"(\w+) {variable[0]}(?![\w'])", context)
        return type_for(set(classes), job)

    # GHC qualifies a name that the entry has not imported, and can work it out again.
    body = re.sub(r"([\w.-]+:)?([A-Z]\w*\.)+\w+", "_", body)
    return re.sub(VARIABLE, settle, body).strip()

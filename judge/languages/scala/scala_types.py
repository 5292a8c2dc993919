"""Scala's types: those that a case suggests, and how Java's server can supply each."""

from __future__ import annotations

import re

from job import CaseType
from source_text import split_list

SCALARS = {
    "int": ["Int", "Long", "Double", "String", "BigInt", "List[Int]"],
    "long": ["Long", "BigInt", "Double", "String"],
    "big": ["BigInt", "Double", "String"],
    "real": ["Double", "String"],
    "bool": ["Boolean", "Int"],
    "string": ["String", "List[Char]", "Char", "Array[Char]", "List[Int]"],
    "any": ["Any", "String"],
}
COLLECTION = re.compile(r"(List|Seq|Array|Vector|Set|Stream|Iterable|IndexedSeq|Iterator)\[(.*)\]")


def types_for(kind: CaseType) -> list[str]:
    if not isinstance(kind, list):
        return SCALARS[kind]
    return [f"{outer}[{item}]" for item in types_for(kind[0])[:2] for outer in ("List", "Array")]


def parameter_types(function_type: str) -> list[list[str]]:
    """`(A,B)=>C=>D` gives [[A,B],[C]]."""
    steps = split_list(function_type, separator="=>")[:-1]
    return [split_list(one[1:-1]) if one.startswith("(") else [one] for one in steps]


def supplied(kind: str, value: str) -> tuple[str, str]:
    """Gives a type that Java knows, and the expression that makes a `kind` of such a value."""
    if kind.endswith("*"):
        java_type, made = supplied(f"List[{kind[:-1]}]", value)
        return java_type, made + ":_*"
    if collection := COLLECTION.fullmatch(kind):
        java_type, made = supplied(collection[2].strip(), "item")
        if (collection[1], made) == ("Array", "item"):
            return kind, value
        return f"Array[{java_type}]", f"{value}.toList.map(item=>{made}).to{collection[1]}"
    if kind.startswith("("):
        kinds = split_list(kind[1:-1])
        fields = [supplied(one, f"{value}({at})") for at, one in enumerate(kinds)]
        return f"Array[{fields[0][0]}]", "({})".format(",".join(made for _, made in fields))
    return ("java.math.BigInteger", f"BigInt({value})") if kind == "BigInt" else (kind, value)

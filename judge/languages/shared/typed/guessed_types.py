"""Lists the types that a lambda may have, going by the cases, the likeliest first."""

from __future__ import annotations

import heapq
import itertools
import re
from typing import Any, Callable, NamedTuple

from brace_source import Lambda

MOST_TYPINGS = 160
MOST_ORDERS = 24
# Gives a language's types for one of the judge's, the likeliest first.
TypesFor = Callable[[Any], "list[str]"]


class Typing(NamedTuple):
    # The declarations of each step's parameters.
    steps: tuple[str, ...]
    result: str


def suits_use(kind: str, name: str, body: str) -> bool:
    """Spares the compiler the types that can't have members, where the parameter is given some."""
    has_members = re.search(rf"(?<![\w$.]){re.escape(name)}\s*\[", body)
    return not has_members or kind not in ("int", "long", "double", "float", "char")


def parameter_choices(parameter: str, kind: Any, body: str, types_for: TypesFor) -> list[str]:
    if not re.fullmatch(r"[\w$]+", parameter):
        return [parameter]
    return [f"{one} {parameter}" for one in types_for(kind) if suits_use(one, parameter, body)]


def kinds_of_parameters(inputs: list[Any], count: int) -> list[tuple[Any, ...]]:
    if count == len(inputs):
        return list(itertools.islice(itertools.permutations(inputs), MOST_ORDERS))
    if count == 1:
        return [([inputs[0]],), ("string",)]
    return [tuple((inputs + ["int"] * count)[:count])]


def cheapest_mixes(choices: list[list[str]]) -> list[tuple[int, tuple[str, ...]]]:
    mixes: list[tuple[int, tuple[str, ...]]] = [(0, ())]
    for options in choices:
        longer = [(cost + at, (*mix, one)) for cost, mix in mixes for at, one in enumerate(options)]
        mixes = heapq.nsmallest(MOST_TYPINGS, longer)
    return mixes


def result_choices(function: Lambda, results: list[str]) -> list[str]:
    if function.body.startswith("{") and not re.search(r"\breturn\b\s*[^;\s]", function.body):
        return ["void"]
    return [results[0], "void", *results[1:]]


def typings(
    function: Lambda, inputs: list[Any], results: list[str], types_for: TypesFor
) -> list[Typing]:
    steps = function.steps or [[f"p{at}" for at in range(len(inputs))]]
    names = [name for step in steps for name in step]
    costs: dict[Typing, int] = {}
    for order, kinds in enumerate(kinds_of_parameters(inputs, len(names))):
        choices = [parameter_choices(*pair, function.body, types_for) for pair in zip(names, kinds)]
        for cost, mix in cheapest_mixes(choices):
            rest = iter(mix)
            declared = tuple(",".join(itertools.islice(rest, len(step))) for step in steps)
            for rank, result in enumerate(result_choices(function, results)):
                costs.setdefault(Typing(declared, result), cost + rank + (order > 0))
    return heapq.nsmallest(MOST_TYPINGS, costs, key=costs.__getitem__)

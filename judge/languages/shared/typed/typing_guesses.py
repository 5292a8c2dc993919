"""Guesses the types of parameters that a C++ or Rust entry leaves to the compiler."""

import itertools
from typing import Any, Optional, Sequence

from build_job import signature

MOST_ORDERS = 24
MOST_MIXES = 2000
SHOWN_READINGS = 3


def guessed_types(
    declared: Sequence[Optional[str]], choices: Sequence[Sequence[str]], most: int
) -> list[list[str]]:
    """Gives each parameter whose type is None one of the `choices` of an input, likeliest first."""
    if None not in declared:
        return [[kind for kind in declared if kind]]
    if len(choices) < len(declared):
        return []
    orders = itertools.permutations(range(len(choices)), len(declared))
    priced: list[tuple[float, tuple[str, ...]]] = []
    for order in itertools.islice(orders, MOST_ORDERS):
        options = [
            list(enumerate([kind] if kind else choices[at])) for kind, at in zip(declared, order)
        ]
        for picks in itertools.islice(itertools.product(*options), MOST_MIXES):
            price = sum(rank for rank, _ in picks) + (list(order) != sorted(order)) / 2
            priced.append((price, tuple(kind for _, kind in picks)))
    priced.sort(key=lambda pair: pair[0])
    return [list(types) for types in dict.fromkeys(types for _, types in priced)][:most]


def shown_first(types: Sequence[str], harness: str) -> list[str]:
    """Prefers the types that the link's own code names."""
    plain = harness.replace("std::", "").replace(" ", "")
    return sorted(
        dict.fromkeys(types),
        key=lambda kind: kind.replace("std::", "").replace(" ", "") not in plain,
    )


def readings(name: str, parameters: Sequence[str], required: int, count: int) -> list[Any]:
    """`f` is the first guess that takes a call's arguments, `f.2` the second, and so on."""
    suffixes = [""] + [f".{rank}" for rank in range(2, min(count, SHOWN_READINGS) + 1)]
    return [signature(name + suffix, parameters, required) for suffix in suffixes]

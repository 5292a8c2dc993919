"""Guesses the types that an entry leaves to the compiler, and finds those that it accepts."""

from __future__ import annotations

import heapq
import itertools
import re
from typing import Any, Callable, Iterable, Sequence

from job import Job, signature

MOST_ORDERS = 24
MOST_ROUNDS = 6
SHOWN_READINGS = 3


def likeliest_mixes(orders: Iterable[list[list[str]]], most: int) -> list[list[str]]:
    """Each order of the inputs gives every parameter its choices, the likeliest first."""
    priced = []
    for rank, choices in enumerate(itertools.islice(orders, MOST_ORDERS)):
        mixes: list[tuple[int, ...]] = [()]
        for options in choices:
            longer = [(*mix, at) for mix in mixes for at in range(len(options))]
            mixes = heapq.nsmallest(most, longer, key=lambda mix: (sum(mix), mix))
        for mix in mixes:
            types = tuple(options[at] for options, at in zip(choices, mix))
            priced.append((sum(mix) + (rank > 0) / 2, types))
    priced.sort(key=lambda pair: pair[0])
    return [list(types) for types in dict.fromkeys(types for _, types in priced)][:most]


def guessed_types(
    declared: Sequence[str | None], choices: list[list[str]], most: int
) -> list[list[str]]:
    """Gives each parameter whose type is None one of the `choices` of an input."""
    if None not in declared:
        return [[kind for kind in declared if kind]]
    orders = (
        [[kind] if kind else options for kind, options in zip(declared, order)]
        for order in itertools.permutations(choices, len(declared))
    )
    return likeliest_mixes(orders, most)


def builds_some(job: Job, count: int, builds: Callable[[list[int]], bool]) -> bool:
    """Builds many guesses at once, and again without those whose file `guess-N` has an error."""
    left = list(range(count))
    for _ in range(MOST_ROUNDS):
        if not left:
            break
        if builds(left):
            return True
        blamed = set(map(int, re.findall(r"guess-(\d+)(?:\.\w+)?:", job.messages))) & set(left)
        left = [guess for guess in left if guess not in blamed] if blamed else []
    return False


def shown_first(types: Sequence[str], harness: str) -> list[str]:
    """Prefers the types that the link's own code names."""
    plain = harness.replace("std::", "").replace(" ", "")
    return sorted(
        dict.fromkeys(types),
        key=lambda kind: kind.replace("std::", "").replace(" ", "") not in plain,
    )


def readings(name: str, parameters: list[str], required: int, count: int) -> list[Any]:
    """`f` is the first guess that takes a call's arguments, `f.2` the second, and so on."""
    suffixes = [""] + [f".{rank}" for rank in range(2, min(count, SHOWN_READINGS) + 1)]
    return [signature(name + suffix, parameters, required) for suffix in suffixes]

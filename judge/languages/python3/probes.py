"""What tracing.py puts at the start of an entry. Each probe prints only what is new in this run.

They use no attribute, module or name that would keep sharing.py from running cases together.
"""

from typing import Any

golfjudge_counts: "dict[int, int]" = {}


def golfjudge_saw(event: int, gap: int = 0, show: "Any" = print) -> None:
    count = golfjudge_counts[event] = golfjudge_counts.get(event, 0) + 1
    if count < 3 or count == 4:
        show("\x1f%d %d=%x" % (event, count, gap))


def golfjudge_branch(site: int, value: "Any") -> "Any":
    golfjudge_saw(site + 1 if value else site)
    return value


def golfjudge_compared(site: int, compare: "Any", left: "Any", right: "Any") -> "Any":
    """Also tells how near the two are, so that a search can close in on equality."""
    kind = type(left)
    if kind is type(right):
        if kind is int:
            gap = left - right if left > right else right - left
            golfjudge_saw(site + 2 + gap.bit_length() % 70, gap)
        elif kind is str or kind is list:
            alike = 0
            for one, other in zip(left[:40], right):
                if one != other:
                    break
                alike += 1
            golfjudge_saw(site + 2 + alike)
    return golfjudge_branch(site, compare(left, right))

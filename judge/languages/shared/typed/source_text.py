"""Finds brackets and lists in the text of C and the languages that look like it."""

import re

COMMENT = r"//[^\n]*|/\*.*?\*/"
LITERAL = r'''"(?:\\.|[^"\\])*"|`[^`]*`|'(?:\\.\w*|[^'\\])\''''
OPENERS = "([{"
CLOSERS = ")]}"


def masked(text: str, literal: str = LITERAL) -> str:
    """Blanks the comments and the insides of literals. Everything keeps its position."""

    def blank(found: re.Match[str]) -> str:
        is_comment = found[0].startswith("/")
        return re.sub(".", " ", found[0]) if is_comment else '"' + " " * (len(found[0]) - 2) + '"'

    return re.sub(f"{COMMENT}|{literal}", blank, text, flags=re.S)


def after_closer(text: str, opening: int) -> int:
    """The position after the bracket that closes the one at `opening`."""
    depth = 0
    for at in range(opening, len(text)):
        depth += (text[at] in OPENERS) - (text[at] in CLOSERS)
        if depth == 0:
            return at + 1
    return len(text)


def inside(text: str, opening: int) -> str:
    return text[opening + 1 : after_closer(text, opening) - 1]


def outline(text: str, angles: bool = False) -> str:
    """Blanks whatever is within brackets, which leaves the top level."""
    openers, closers = OPENERS + "<" * angles, CLOSERS + ">" * angles
    depth = 0
    kept = []
    for character in text:
        depth -= depth > 0 and character in closers
        kept.append(character if depth == 0 else " ")
        depth += character in openers
    return "".join(kept)


def split_list(text: str, angles: bool = False) -> list[str]:
    """The items between the commas of the top level."""
    commas = [found.start() for found in re.finditer(",", outline(text, angles))]
    items = [text[start + 1 : end] for start, end in zip([-1] + commas, commas + [len(text)])]
    return [item.strip() for item in items if item.strip()]


def is_balanced(text: str) -> bool:
    return sum(map(text.count, OPENERS)) == sum(map(text.count, CLOSERS))


def mentions(text: str, name: str) -> bool:
    return re.search(rf"\b{re.escape(name)}\b", text) is not None


def entry_points(bodies: dict[str, str], harness: str) -> list[str]:
    """Leaves out the helpers: keeps what the link's own code calls, or else what nothing calls."""
    names = sorted(reversed(bodies), key=lambda name: name != "f")
    uncalled = [
        name
        for name in names
        if not any(mentions(body, name) for other, body in bodies.items() if other != name)
    ]
    shown = [name for name in names if re.search(rf"\b{re.escape(name)}\s*\(", masked(harness))]
    return shown or uncalled + ["f"] * ("f" in names and "f" not in uncalled) or names

"""Finds brackets, lists and tokens in the text of C and the languages that look like it."""

import re
from typing import NamedTuple

COMMENT = r"//[^\n]*|/\*.*?\*/"
LITERAL = r'''"(?:\\.|[^"\\])*"|`[^`]*`|'(?:\\.\w*|[^'\\])\''''
# Java, C# and Scala also have """...""", @"..." and $"...", whose holes may hold other strings.
STRING = r'"(?:\\.|[^"\\])*"'
BRACE_LITERAL = (
    r'""".*?"""|@\$?"(?:""|[^"])*"|'
    rf'\$"(?:\\.|{{{{|{{(?:{STRING}|[^"}}])*}}|[^"\\{{])*"|{LITERAL}'
)
TOKEN = r'" *"|[\w$]+|[-=]>|--|[=!<]=|\S'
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


def split_list(text: str, angles: bool = False, separator: str = ",") -> list[str]:
    """The items between the separators of the top level."""
    cuts = list(re.finditer(separator, outline(masked(text), angles)))
    starts, ends = [0] + [cut.end() for cut in cuts], [cut.start() for cut in cuts] + [len(text)]
    return [text[start:end].strip() for start, end in zip(starts, ends) if text[start:end].strip()]


class Token(NamedTuple):
    text: str
    start: int
    end: int
    # A bracket has the depth of what is around it.
    depth: int


def tokens_of(source: str) -> list[Token]:
    tokens = []
    depth = 0
    for found in re.finditer(TOKEN, masked(source, BRACE_LITERAL)):
        depth -= found[0] in CLOSERS
        tokens.append(Token(found[0], found.start(), found.end(), depth))
        depth += found[0] in OPENERS
    return tokens


def leads_up_to_code(header: str) -> bool:
    """Whether a masked header ends inside a bracket, or where a value is to follow."""
    is_balanced = sum(map(header.count, OPENERS)) == sum(map(header.count, CLOSERS))
    return not is_balanced or header.rstrip("\\ \t\n").endswith(("=", "&"))


def finished_length(header: str) -> int:
    """How much of a masked header is whole declarations."""
    if not leads_up_to_code(header):
        return len(header)
    return max(outline(header).rfind(end) for end in ";}") + 1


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

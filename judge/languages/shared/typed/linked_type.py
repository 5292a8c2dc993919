"""Reads the type that a link's header gives to a lambda."""

from __future__ import annotations

import re

from source_text import Token, tokens_of


def type_before(tokens: list[Token], at: int, source: str) -> str:
    start, angles = at, 0
    while start > 0:
        start -= 1
        word = tokens[start].text
        angles += (word == ">") - (word == "<")
        if angles == 0 and word != "<" and "." not in (word, tokens[start - 1].text):
            break
    found = source[tokens[start].start : tokens[at].start].strip()
    return found if re.match(r"(?!var$)\w", found) else ""


def declared_variable(header: str, name: str) -> tuple[str, str]:
    """Gives the type and name of the variable `name`, or else of the one that the code is put in.

    The type is empty if there is none.
    """
    tokens = list(tokens_of(header))
    words = [token.text for token in tokens]
    if len(words) > 1 and words[-1] == "=":
        name = words[-2]
    # A header may end with the type alone.
    if name and name not in words:
        header += f"\n{name};"
        tokens = list(tokens_of(header))
    for at in range(len(tokens) - 2, 0, -1):
        if tokens[at].text == name and tokens[at + 1].text in ("=", ";", ","):
            if found := type_before(tokens, at, header):
                return found, name
    return "", name


def type_declarations(link: str, wanted: str) -> list[str]:
    """The link's interfaces and delegates that the type `wanted` needs."""
    tokens = list(tokens_of(link))
    declared = {}
    for at, token in enumerate(tokens):
        if token.text not in ("interface", "delegate"):
            continue
        ends = (one for one in tokens[at:] if one.depth == token.depth and one.text in ("}", ";"))
        text = link[token.start : next(ends, token).end]
        if name := re.match(r"interface\s+([\w$]+)|.*?(\w+)\s*(<[^<>]*>)?\s*\(", text, re.S):
            declared[name[1] or name[2]] = text
    needed = [wanted]
    for text in needed:
        needed += [declared.pop(word) for word in re.findall(r"[\w$]+", text) if word in declared]
    return needed[1:]

"""Finds the imports, members and lambda in a piece of Java or C#."""

from __future__ import annotations

import dataclasses
import re

from source_text import Token, split_list, tokens_of

ARROWS = ("->", "=>")
LAMBDA_HEAD = re.compile(r"\s*(?:\(((?:[^()]|\([^()]*\))*)\)|([\w$]+))\s*[-=]>")
METHOD_REFERENCE = re.compile(r"(\S.*::[\w$]+|\w+(\.\w+)+)\Z")
MEMBER_HEAD = re.compile(r"(import|using|static|class) |[\w.]+(<.*?>|\[\]| )+\w+ ?[(=;,]")
DECLARES_TYPE = {"class", "interface", "enum", "struct", "record", "delegate"}


def outer_words(source: str) -> list[str]:
    return [token.text for token in tokens_of(source) if token.depth == 0]


def pieces_of(source: str) -> list[str]:
    """Cuts it into declarations and expressions, without their semicolons."""
    pieces: list[list[Token]] = [[]]
    for token in (one for one in tokens_of(source) if one.depth == 0):
        piece = pieces[-1]
        words = [one.text for one in piece]
        is_on_new_line = bool(piece) and "\n" in source[piece[-1].end : token.start]
        if is_on_new_line and set(words) & set(ARROWS) and MEMBER_HEAD.match(source, token.start):
            pieces.append([token])
        elif token.text == ";":
            pieces.append([])
        else:
            piece.append(token)
            is_expression = set(words) & {"=", *ARROWS}
            if token.text == "}" and (not is_expression or words[-2] in ARROWS):
                pieces.append([])
    return [source[piece[0].start : piece[-1].end] for piece in pieces if piece]


def is_import(piece: str) -> bool:
    return bool(re.match(r"(import|using)\s+(?!var\b)\w", piece))


def as_member(piece: str) -> str:
    ends_with_body = piece.endswith("}") and not {"=", *ARROWS} & set(outer_words(piece))
    return piece if ends_with_body else piece + ";"


def function_name(member: str) -> str:
    """The name of a method, or of a field that holds a lambda; otherwise empty."""
    words = outer_words(member)
    if DECLARES_TYPE & set(words[:4]):
        return ""
    if "=" in words:
        return words[words.index("=") - 1] if {*ARROWS, ":"} & set(words) else ""
    for at in range(1, len(words) - 3):
        has_body = words[at + 3] in ("{", "=>", "throws", "where")
        if words[at + 1 : at + 3] == ["(", ")"] and has_body:
            # As in `T f<T>(T a)`.
            return words[at - words[at::-1].index("<") - 1 if words[at] == ">" else at]
    return ""


@dataclasses.dataclass
class Lambda:
    text: str
    # Empty unless it is written as `f=...`.
    name: str
    # The parameters of each arrow. A method reference has no arrows.
    steps: list[list[str]]
    body: str


def read_lambda(piece: str) -> Lambda | None:
    naming = re.match(r"(?:var\s+)?([\w$]+)\s*=(?![=>])\s*", piece)
    text = body = piece[naming.end() :] if naming else piece
    steps = []
    while head := LAMBDA_HEAD.match(body):
        steps.append(split_list(head[1] or head[2] or "", angles=True))
        body = body[head.end() :].strip()
    if steps or (METHOD_REFERENCE.match(text) and "=" not in outer_words(piece)):
        return Lambda(text, naming[1] if naming else "", steps, body)
    return None


class Source:
    def __init__(self, code: str) -> None:
        pieces = pieces_of(code)
        self.imports = [piece + ";" for piece in pieces if is_import(piece)]
        pieces = [piece for piece in pieces if not is_import(piece)]
        if len(pieces) == 1 and re.match(r"(\w+\s+)*class\s[^{]*\{", pieces[0]):
            pieces = pieces_of(pieces[0][pieces[0].index("{") + 1 : -1])
        lambdas = [piece for piece in pieces if read_lambda(piece)]
        self.function = read_lambda(lambdas[-1]) if lambdas else None
        self.members = [as_member(piece) for piece in pieces if piece not in lambdas[-1:]]

    def named_functions(self) -> list[str]:
        """Those that no other member uses come first."""

        def is_helper(name: str) -> bool:
            others = [member for member in self.members if function_name(member) != name]
            return any(re.search(rf"\b{re.escape(name)}\s*\(", member) for member in others)

        return sorted(dict.fromkeys(filter(None, map(function_name, self.members))), key=is_helper)

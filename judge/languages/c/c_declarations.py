"""Reads the functions that preprocessed C defines, with implicit int and K&R parameters."""

import dataclasses
import re

from source_text import after_closer, inside, masked, outline, split_list

C_LITERAL = r'''"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*\''''
NAME = r"(?:[^\W\d]|\$)[\w$]*"
TYPE_WORDS = {
    "void", "_Bool", "char", "short", "int", "long", "__int128", "float", "double", "signed",
    "unsigned",
}
QUALIFIERS = {"const", "volatile", "register", "restrict", "static", "inline", "extern", "auto"}


@dataclasses.dataclass(frozen=True)
class Type:
    base: str = "int"
    pointers: int = 0
    has_flat_rows: bool = False  # as in int m[][3]


@dataclasses.dataclass
class Function:
    result: Type
    parameters: dict[str, Type]
    is_prototype: bool
    body: str


class Declarations:
    def __init__(self, text: str) -> None:
        self.text = masked(text, C_LITERAL)
        self.typedefs = {"__int128_t": Type("__int128"), "__uint128_t": Type("unsigned __int128")}
        for declaration in re.findall(r"\btypedef\b([^;{(]*);", self.text):
            self.typedefs.update(self.variables(declaration))

    def variables(self, declaration: str) -> dict[str, Type]:
        """Reads a declaration such as `char*s,t[9]`."""
        found: dict[str, Type] = {}
        shared = Type()
        for declarator in split_list(declaration):
            bare = re.sub(r"\[[^]]*\]", "[]", declarator)
            *words, name = re.findall(NAME, bare) or [""]
            if not found:
                named = [self.typedefs[word] for word in words if word in self.typedefs]
                base = " ".join(word for word in words if word in TYPE_WORDS)
                shared = named[0] if named else Type(base or "int")
            pointers = shared.pointers + bare.count("*") + bare.count("[")
            found[name] = Type(shared.base, pointers, re.search(r"[])]\s*\[", bare) is not None)
        return found

    def parameters(self, listed: list[str], declared: str) -> dict[str, Type]:
        types: dict[str, Type] = {}
        for declaration in listed + declared.split(";"):
            types.update(self.variables(declaration))
        return {name: kind for name, kind in types.items() if name not in ("", "void")}

    def functions(self, start: int) -> dict[str, Function]:
        """Those defined from the position `start` on."""
        text = self.text[start:]
        top = outline(text)
        found = {}
        # K&R declarations stand between the parameters and the body.
        head = rf"([^;{{}}()]*?)({NAME})\s*(\() *\)\s*((?:[\w$](?:[^;{{}}()=]|\( *\)\[)*;\s*)*)\{{"
        for match in re.finditer(head, top):
            name = match[2]
            if name in TYPE_WORDS | QUALIFIERS:
                continue
            listed = split_list(inside(text, match.start(3)))
            found[name] = Function(
                result=self.variables(match[1] + " " + name).get(name, Type()),
                parameters=self.parameters(listed, text[match.start(4) : match.end(4)]),
                is_prototype=not all(re.fullmatch(NAME, item) for item in listed),
                body=text[match.end() : after_closer(text, match.end() - 1)],
            )
        return found

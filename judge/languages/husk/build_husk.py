"""Compiles a Husk entry once: build_husk.py HUSK SOURCE TYPES FOLDER.

What a Husk program means depends on the types of its inputs. So it is translated for each likely
list of types, and one executable holds all that make sense.
"""

import contextlib
import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Iterator, Union

Type = Union[str, list["Type"], tuple["Type", "Type"]]
Signature = tuple[Type, ...]

NUMBER, CHARACTER = "TNum", "Char"
TEXT: Type = [CHARACTER]
MOST_SIGNATURES = 30
MOST_REORDERED = 3
TRANSLATION_SECONDS = 40  # in all, of the 60 that a build may take
RESHAPINGS: list[tuple[Type, Type]] = [
    (TEXT, [NUMBER]), (NUMBER, TEXT), (NUMBER, [NUMBER]), (TEXT, [TEXT]), (TEXT, CHARACTER),
    (TEXT, NUMBER), ([NUMBER], TEXT), ([TEXT], TEXT),
]


class Unusable(Exception):
    """Why there is no executable. language.toml tells from the words whose fault that is."""


def husk_type(given: Type) -> Type:
    if isinstance(given, list):
        return [husk_type(given[0])]
    return TEXT if given == "string" else NUMBER


def reshaped(kind: Type, old: Type, new: Type) -> Type:
    if kind == old:
        return new
    return [reshaped(kind[0], old, new)] if isinstance(kind, list) else kind


def signatures(fields: Signature) -> Iterator[Signature]:
    """The likeliest first."""
    shapes = [tuple(reshaped(kind, old, new) for kind in fields) for old, new in RESHAPINGS]
    for shape in [fields, *shapes]:
        yield from itertools.permutations(shape) if len(shape) <= MOST_REORDERED else [shape]
        if len(shape) > 1 and all(kind == shape[0] for kind in shape):
            yield ([shape[0]],)
        if len(shape) == 1 and isinstance(shape[0], list) and shape[0] != TEXT:
            yield (shape[0][0],) * 2
        if len(shape) == 2:
            yield ((shape[0], shape[1]),)
    yield ()


def sample(kind: Type) -> str:
    if isinstance(kind, list):
        return f"[{sample(kind[0])}]"
    if isinstance(kind, tuple):
        return f"({sample(kind[0])},{sample(kind[1])})"
    return "0" if kind == NUMBER else "'a'"


def haskell_type(kind: Type) -> str:
    if isinstance(kind, list):
        return f"[{haskell_type(kind[0])}]"
    if isinstance(kind, tuple):
        return haskell_type_of_all(kind)
    return kind


def translate(husk: str, source: str, signature: Signature, seconds: float) -> list[str]:
    """The Haskell definitions of the entry's lines, or none if the types don't fit."""
    target = Path("translated.hs")
    target.unlink(missing_ok=True)
    # With no runhaskell on its PATH, Husk stops once it has written the file.
    done = subprocess.run(
        [husk, "-u", "-o", str(target), "-f", source, *map(sample, signature)],
        env={**os.environ, "PATH": "/nonexistent"}, capture_output=True, text=True,
        timeout=seconds, check=False)
    if "revdictionary.tsv" in done.stderr:
        raise Unusable("Husk lacks its revdictionary.tsv")
    if not target.exists():
        return []
    return re.findall(r"^line\d+ .*", target.read_text(), re.MULTILINE)


def haskell_type_of_all(signature: Signature) -> str:
    return f"({','.join(map(haskell_type, signature))})"


def reading(signature: Signature, definitions: list[str]) -> str:
    """An expression that gives the entry's output, if its text reads as these arguments."""
    names = [f"argument{place}" for place in range(len(signature))]
    return (f"let {{ {'; '.join(definitions)} }} in fmap (\\({','.join(names)}) -> "
            f"toString (line0 {' '.join(names)})) . "
            f"(readMaybe :: String -> Maybe {haskell_type_of_all(signature)})")


def compile_readings(readings: list[str], library: Path, folder: Path) -> bool:
    frame = Path(__file__).with_name("Calls.hs").read_text()
    Path("Main.hs").write_text(frame + "readings = [" + ",\n  ".join(readings) + "]\n")
    objects = [str(library / f"{module}.o") for module in ("Defs", "IntSeq")]
    steps = (["-c", "-w", "-XFlexibleContexts", f"-i{library}", "Main.hs"],
             ["Main.o", *objects, "-package", "containers", "-o", str(folder / "entry")])
    return all(subprocess.run(["ghc", *step], check=False).returncode == 0 for step in steps)


def build(husk: str, source: str, types: str, folder: str) -> None:
    library = Path(husk).resolve().parent
    if not (library / "Defs.o").exists():
        raise Unusable(f"Husk lacks its compiled modules in {library}")
    if not shutil.which("ghc"):
        raise Unusable("Husk lacks GHC")
    inputs = json.loads(types or "{}").get("inputs") or ["int"]
    fields = tuple(map(husk_type, inputs))
    distinct = {haskell_type_of_all(signature): signature for signature in signatures(fields)}
    readings = []
    deadline = time.monotonic() + TRANSLATION_SECONDS
    with contextlib.suppress(subprocess.TimeoutExpired):
        for signature in list(distinct.values())[:MOST_SIGNATURES]:
            if definitions := translate(husk, source, signature, deadline - time.monotonic()):
                readings.append(reading(signature, definitions))
    # GHC refuses a few programs that Husk's own inference lets through.
    for chosen in (readings, readings[:1]):
        if chosen and compile_readings(chosen, library, Path(folder)):
            return
    raise Unusable("the program has no type that takes these arguments")


if __name__ == "__main__":
    try:
        build(*sys.argv[1:])
    except Unusable as reason:
        # After a failed build the entry is still run as a program, so this has to say why.
        complaint = f"#!/bin/sh\necho {shlex.quote(str(reason))} >&2\nexit 1\n"
        Path(sys.argv[4], "entry").write_text(complaint)

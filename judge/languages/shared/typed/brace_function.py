"""Builds a Java or C# function into classes that the language's server calls by reflection.

It leaves the file `functions`, with a line for each: its name in calls, its class and its member.
"""

from __future__ import annotations

import abc
import re
from typing import Any

from brace_source import Lambda, Source, is_import, pieces_of
from guessed_types import Typing, typings
from linked_type import declared_variable, type_declarations
from typed_job import Job, fail, give_up, write_text
from typing_trials import Trials


class FunctionBuilder(Trials):
    # The type that any result fits.
    anything: str

    @abc.abstractmethod
    def types_for(self, kind: Any) -> list[str]:
        """The language's types for one of the judge's, the likeliest first."""

    @abc.abstractmethod
    def function_type(self, name: str, parameters: str, result: str) -> str:
        """Declares a type that a lambda can have."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.source = Source(job.code)
        linked = [piece + ";" for piece in pieces_of(job.header) if is_import(piece)]
        self.imports = "".join(line + "\n" for line in dict.fromkeys(linked + self.source.imports))

    def class_text(self, number: int, additions: str) -> str:
        members = "\n".join([*self.source.members, additions])
        return f"class GolfjudgeEntry{number}{{\n{members}\n}}\n"

    def finish(self, additions: list[str], functions: list[str]) -> tuple[bool, str]:
        write_text(self.job.folder / "functions", "".join(line + "\n" for line in functions))
        classes = "".join(self.class_text(*pair) for pair in enumerate(additions))
        return self.compile(self.imports + classes, is_trial=False)

    def build(self) -> None:
        if self.source.function:
            return self.build_lambda(self.source.function)
        names = self.source.named_functions()
        if not names:
            self.check_without_functions()
        is_built, said = self.finish([""], [f"{name} GolfjudgeEntry0 {name}" for name in names])
        if not is_built:
            fail(said)

    def check_without_functions(self) -> None:
        """Only a class can be faulted; anything else may be a snippet."""
        if re.search(r"\b(class|interface|enum)\s", self.job.code):
            is_valid, said = self.compile(self.imports + self.class_text(0, ""), is_trial=True)
            if not is_valid:
                fail(said)
        give_up("it has no main, no method and no lambda")

    def build_lambda(self, function: Lambda) -> None:
        kind, name = declared_variable(self.job.header, function.name)
        if kind:
            link = f"{self.job.header}\nnull\n{self.job.footer}"
            linked = "\n".join([*type_declarations(link, kind), held(function, kind, name)])
            if self.finish([linked], [f"f GolfjudgeEntry0 {name}"])[0]:
                return
        name = function.name or "golfjudgeFunction"
        fitting = [self.typed(function, name, one) for one in self.fitting_typings(function, name)]
        functions = [f"f{at or ''} GolfjudgeEntry{at} {name}" for at in range(len(fitting))]
        is_built, said = self.finish(fitting, functions)
        if not is_built:
            give_up(said)

    def typed(self, function: Lambda, name: str, typing: Typing) -> str:
        types = [f"GolfjudgeStep{at}" for at in range(len(typing.steps))]
        declared = map(self.function_type, types, typing.steps, [*types[1:], typing.result])
        return "\n".join([*declared, held(function, types[0], name)])

    def fitting_typings(self, function: Lambda, name: str) -> list[Typing]:
        # A lambda that calls itself uses its own result.
        results = [self.anything] + (self.types_for(self.job.output) if function.name else [])
        guesses = typings(function, self.job.inputs, results, self.types_for)
        typed = [self.typed(function, name, one) for one in guesses]
        classes = [self.class_text(*pair) for pair in enumerate(typed)]
        return self.that_compile(dict(zip(guesses, classes)))


def held(function: Lambda, kind: str, name: str) -> str:
    """It is set in a method, where it may use itself and any other member."""
    return f"{kind} {name};\nvoid golfjudgeLoad(){{{name}=\n{function.text};}}"

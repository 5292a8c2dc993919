"""Builds a Java or C# function into classes that the language's server calls by reflection.

It leaves the file `functions`, with a line for each: its name in calls, its class and its member.
"""

from __future__ import annotations

import abc
import re

from brace_source import Lambda, Source, is_import, pieces_of
from job import Job
from lambda_typing import LambdaTyper, Typing
from linked_type import declared_variable, type_declarations


class FunctionBuilder(LambdaTyper):
    # The type that any result fits.
    anything: str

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

    def finishes(self, additions: list[str], functions: list[str]) -> bool:
        self.job.write("functions", "".join(line + "\n" for line in functions))
        classes = "".join(self.class_text(*pair) for pair in enumerate(additions))
        return self.compiles(self.imports + classes, is_trial=False)

    def build(self) -> None:
        if self.source.function:
            self.build_lambda(self.source.function)
        elif names := self.source.named_functions():
            if not self.finishes([""], [f"{name} GolfjudgeEntry0 {name}" for name in names]):
                self.job.fail()
        else:
            # Only a class can be faulted; anything else may be a snippet.
            has_class = re.search(r"\b(class|interface|enum)\s", self.job.code)
            if has_class and not self.compiles(self.imports + self.class_text(0, ""), True):
                self.job.fail()
            self.job.give_up("it has no main, no method and no lambda")

    def build_lambda(self, function: Lambda) -> None:
        kind, name = declared_variable(self.job.header, function.name)
        if kind:
            link = f"{self.job.header}\nnull\n{self.job.footer}"
            linked = "\n".join([*type_declarations(link, kind), held(function, kind, name)])
            if self.finishes([linked], [f"f GolfjudgeEntry0 {name}"]):
                return
        name = function.name or "golfjudgeFunction"
        fitting = [self.typed(function, name, one) for one in self.fitting_typings(function, name)]
        functions = [f"f{at or ''} GolfjudgeEntry{at} {name}" for at in range(len(fitting))]
        if not self.finishes(fitting, functions):
            self.job.give_up()

    def typed(self, function: Lambda, name: str, typing: Typing) -> str:
        types = [f"GolfjudgeStep{at}" for at in range(len(typing.steps))]
        declared = map(self.function_type, types, typing.steps, [*types[1:], typing.result])
        return "\n".join([*declared, held(function, types[0], name)])

    def fitting_typings(self, function: Lambda, name: str) -> list[Typing]:
        # A lambda that calls itself uses its own result.
        results = [self.anything, "void"] + self.types_for(self.job.output) * bool(function.name)
        if function.body.startswith("{") and not re.search(r"\breturn\b\s*[^;\s]", function.body):
            results = ["void"]
        guesses = self.typings(function, results)
        typed = [self.typed(function, name, one) for one in guesses]
        classes = [self.class_text(*pair) for pair in enumerate(typed)]
        return self.that_compile(dict(zip(guesses, classes)))


def held(function: Lambda, kind: str, name: str) -> str:
    """It is set in a method, where it may use itself and any other member."""
    return f"{kind} {name};\nvoid golfjudgeLoad(){{{name}=\n{function.text};}}"

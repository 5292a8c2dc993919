"""Builds a Scala program or script, or a function as methods that Java's server can call.

The job's compilers are javac and scalac.
"""

from __future__ import annotations

import pathlib
import re
from typing import List, NamedTuple

from brace_source import Lambda
from job import LANGUAGES, Job
from lambda_typing import MOST_FUNCTIONS, LambdaTyper, Typing
from scala_types import parameter_types, supplied, types_for
from source_text import split_list, tokens_of

QUICK_START = ["-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"]
QUICK_START += ["-J-Xmx1g", "-J-Xss16m"]
IMPORT = re.compile(r"(?:^|(?<=;))[ \t]*import [^;\n]*;?", re.M)
NAME = r"\w+|[^\s\w(\[:=]+"
DEFINITION = re.compile(rf"def\s*({NAME})\s*(?:\[(\w+).*?\])?")
PARAMETERS = r"\(((?:[^()]|\([^()]*\))*)\)"
LAMBDA_HEAD = re.compile(rf"\s*(?:{PARAMETERS}|(\w+))\s*=>")
LINKED_TYPE = re.compile(rf"(?:val|var|def)\s*({NAME})\s*:([^\n;{{]*=>[^\n;{{]*)=\s*\Z")
Steps = List[List[str]]


class Function(NamedTuple):
    name_in_calls: str
    # The members that define it.
    members: str
    name: str
    types: Steps


def parameter_lists(pattern: re.Pattern[str], code: str, at: int) -> Steps:
    steps = []
    while head := pattern.match(code, at):
        steps.append(split_list(head[head.lastindex or 0]))
        at = head.end()
    return steps


def declared_types(steps: Steps) -> Steps:
    """Leaves out the parameters that have defaults."""
    required = [[one for one in step if not re.search("=(?!>)", one)] for step in steps]
    return [[one.partition(":")[2].strip() for one in step] for step in required]


def adapter(number: int, name: str, steps: Steps) -> str:
    declared: list[str] = []
    call = name
    for step in steps:
        arguments = []
        for kind in filter(None, step):
            java_type, made = supplied(kind, f"golfjudge{len(declared)}")
            declared.append(f"golfjudge{len(declared)}:{java_type}")
            arguments.append(made)
        call += f"({','.join(arguments)})"
    return f"def golfjudgeCall{number}({','.join(declared)}):Any=GolfjudgeResult({call})\n"


def held(name: str, kind: str, text: str) -> str:
    return f"lazy val {name} {': ' if kind else ''}{kind} ={{\n{text}\n}}"


def scalac(job: Job, *arguments: object) -> bool:
    options = [*QUICK_START, "-nowarn", "-language:_", "-d", ".", *job.flags]
    return job.runs(job.compiler[1], *options, *arguments)


def link_runtime(job: Job) -> None:
    javac, compiler = (pathlib.Path(path).resolve() for path in job.compiler[:2])
    for target in (compiler.parent.parent / "lib/scala-library.jar", javac.with_name("java")):
        if not (job.folder / target.name).is_symlink():
            (job.folder / target.name).symlink_to(target)


def build_program(job: Job) -> None:
    code = job.code
    start = re.search(r"def main\b|extends App\b", code)
    objects = re.findall(r"object\s+(\w+)", code[: start.start()]) if start else []
    if not objects:
        if "print" not in code:
            job.fail("it has no main, and prints nothing")
        code = f"object Main{{def main(args:Array[String]):Unit={{{code}\n}}}}"
    job.write("main-class", (objects or ["Main"])[-1] + "\n")
    if not scalac(job, job.write(job.code_file.name, code)):
        job.fail()


class ScalaBuilder(LambdaTyper):
    error_line = r"Entry\.scala:(\d+): error"
    syntax_error = r"error: (.* expected but .* found|illegal start|unclosed|Missing closing)"
    types_for = staticmethod(types_for)

    def __init__(self, job: Job) -> None:
        self.job = job
        imports = IMPORT.findall(job.header + "\n" + job.code)
        self.imports = "".join(line + "\n" for line in imports)
        self.code = IMPORT.sub("", job.code).strip()

    def compiles(self, source: str, is_trial: bool) -> bool:
        rest = "-Ystop-after:typer" if is_trial else LANGUAGES / "scala/GolfjudgeResult.scala"
        return scalac(self.job, rest, self.job.write("Entry.scala", source))

    def finish(self, functions: list[Function]) -> None:
        classes = listing = ""
        for at, (shown, members, name, steps) in enumerate(functions[:MOST_FUNCTIONS]):
            classes += f"class GolfjudgeEntry{at}{{\n{members}\n{adapter(at, name, steps)}}}\n"
            listing += f"{shown} GolfjudgeEntry{at} golfjudgeCall{at}\n"
        self.job.write("functions", listing)
        server = [*QUICK_START, "-XDstringConcat=inline", "-d", "."]
        server += map(str, LANGUAGES.glob("java/golfjudge/*.java"))
        job = self.job
        is_built = self.compiles(self.imports + classes, is_trial=False)
        if not is_built or not job.runs(job.compiler[0], *server):
            # Any other error may come of the version, or of a type that can't be supplied.
            (job.fail if re.search(self.syntax_error, job.messages) else job.give_up)()

    def methods(self) -> list[Function]:
        found = []
        for token in tokens_of(self.code):
            head = DEFINITION.match(self.code, token.start)
            if head and token.text == "def" and token.depth == 0:
                lists = parameter_lists(re.compile(PARAMETERS), self.code, head.end())
                steps = declared_types(lists)
                if head[2]:
                    steps = [[re.sub(rf"\b{head[2]}\b", "Any", one) for one in s] for s in steps]
                found.append(Function(head[1], self.code, head[1], steps))
        return found[::-1]

    def guessed(self, name: str, text: str, steps: Steps) -> list[Function]:
        def kind_of(typing: Typing) -> str:
            lists = [re.sub(r" \w+", "", step) for step in typing.steps]
            return "".join(f"({one})=>" for one in lists) + "Any"

        guesses = self.typings(Lambda(text, "", steps, ""), ["Any"])
        members = {one: held(name, kind_of(one), text) for one in guesses}
        classes = {one: f"class Trial{at}{{{members[one]}}}\n" for at, one in enumerate(members)}
        return [
            Function(f"f{at or ''}", members[one], name, parameter_types(kind_of(one)))
            for at, one in enumerate(self.that_compile(classes))
        ]

    def functions(self) -> list[Function]:
        if linked := LINKED_TYPE.search(self.job.header):
            members = held(linked[1], linked[2], self.code)
            return [Function("f", members, linked[1], parameter_types(linked[2]))]
        naming = re.match(r"va[lr] (\w+)\s*=", self.code)
        name = naming[1] if naming else "golfjudgeFunction"
        text = self.code[naming.end() :] if naming else self.code
        steps = parameter_lists(LAMBDA_HEAD, text, 0)
        if steps and all(":" in one for step in steps for one in step):
            return [Function("f", held(name, "", text), name, declared_types(steps))]
        if re.search(r"\bread[A-Z]|\bargs\b|\bstdin\b", self.code) and not steps:
            self.job.give_up("it is a script")
        return (not steps and self.methods()) or self.guessed(name, text, steps)


if __name__ == "__main__":
    asked = Job()
    link_runtime(asked)
    if asked.is_program:
        build_program(asked)
    else:
        builder = ScalaBuilder(asked)
        builder.finish(builder.functions())

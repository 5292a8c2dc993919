"""Builds a C# program or function. Running the SDK's compiler is far quicker than a project."""

from __future__ import annotations

import json
import pathlib
import re

from brace_function import FunctionBuilder
from job import LANGUAGES, CaseType, Job

# Those of the Visual C# Interactive Compiler, on which most answers rely.
IMPLICIT_USINGS = [
    "System", "System.Collections.Generic", "System.Console", "System.Diagnostics",
    "System.Dynamic", "System.IO", "System.Linq", "System.Linq.Expressions", "System.Text",
    "System.Threading.Tasks",
]
NAMESPACE = re.compile(
    r"System(\.(Collections|Generic|Data|Diagnostics|Drawing|Dynamic|Globalization|IO|Linq|Net"
    r"|Expressions|Numerics|Reflection|Text|RegularExpressions|Threading|Tasks|Web|Xml))*"
)
USING_FLAG = re.compile(r"[-/](?:u|usings?|imports?):(.*)")
# The rest of a link's flags are for MSBuild, or name libraries of Mono's.
COMPILER_FLAG = re.compile(r"[-/](checked|d:|define:|o\b|optimize)")
BIG = "System.Numerics.BigInteger"
SCALARS = {
    "int": ["int", "long", "double", "string", BIG, "int[]", "dynamic"],
    "long": ["long", "double", "string", "ulong", BIG, "int[]", "dynamic"],
    "big": [BIG, "long", "double", "string", "int[]"],
    "real": ["double", "float", "decimal", "string"],
    "bool": ["bool", "int"],
    "string": ["string", "char[]", "char", "List<char>", "IEnumerable<char>", "int[]", "string[]"],
    "any": ["dynamic", "string", "object[]"],
}


def newest(job: Job, pattern: str) -> pathlib.Path:
    found = list(pathlib.Path(job.compiler[0]).resolve().parent.glob(pattern))
    if not found:
        job.fail("golfjudge: this .NET has no SDK")
    return max(found, key=lambda path: [*map(int, re.findall(r"\d+", str(path)))])


def usings(flags: list[str]) -> str:
    given = [match[1] for match in map(USING_FLAG.match, flags) if match]
    names = dict.fromkeys(IMPLICIT_USINGS + re.findall(r"[\w.]+", " ".join(given)))
    lines = [name if NAMESPACE.fullmatch(name) else "static " + name for name in names]
    return "".join(f"global using {line};\n" for line in [*lines, "static Golfjudge.Interactive"])


def makes_entry_dll(job: Job, *arguments: object) -> bool:
    libraries = newest(job, "packs/Microsoft.NETCore.App.Ref/*/ref/net*")
    framework = {"name": "Microsoft.NETCore.App", "version": libraries.name[3:] + ".0"}
    settings = {"runtimeOptions": {"framework": framework, "rollForward": "Major"}}
    job.write("entry.runtimeconfig.json", json.dumps(settings))
    options = ["-nologo", "-noconfig", "-warn:0", "-unsafe", "-out:entry.dll"]
    options += [f"-r:{library}" for library in libraries.glob("*.dll")]
    options += filter(COMPILER_FLAG.match, job.flags)
    given = [job.write("Usings.cs", usings(job.flags)), LANGUAGES / "csharp/Interactive.cs"]
    return job.compiles(newest(job, "sdk/*/Roslyn/bincore/csc.dll"), *options, *given, *arguments)


def build_program(job: Job) -> None:
    # The interactive compiler needs no last semicolon.
    ending = "\n;" if job.code.rstrip().endswith(")") else ""
    if not makes_entry_dll(job, job.write(job.code_file.name, job.code + ending)):
        job.fail()


class CSharpBuilder(FunctionBuilder):
    anything = "object"
    error_line = r"Entry\.cs\((\d+),\d+\): error"
    syntax_error = r"error CS(100[0-3]|1010|1026|1513|1525|1733)"

    def types_for(self, kind: CaseType) -> list[str]:
        if not isinstance(kind, list):
            return SCALARS[kind]
        first, second = self.types_for(kind[0])[:2]
        found = [f"{first}[]", f"List<{first}>", f"{second}[]", f"List<{second}>"]
        if isinstance(kind[0], list):
            found.append(first.replace("[]", "[,]", 1))
        return [*found, f"IEnumerable<{first}>", f"Stack<{first}>", "string"]

    def function_type(self, name: str, parameters: str, result: str) -> str:
        return f"delegate {result} {name}({parameters});"

    def class_text(self, number: int, additions: str) -> str:
        text = super().class_text(number, additions)
        if not re.search(r"\(\s*this\s", self.job.code):
            return "unsafe " + text
        # Extension methods need a static class, and one class's would clash with another's.
        text = re.sub(r"(?m)^(?=.*;\nvoid golfjudgeLoad|void golfjudgeLoad)", "static ", text)
        return f"namespace N{number}{{static unsafe {text.rstrip()}}}\n"

    def compiles(self, source: str, is_trial: bool) -> bool:
        server = ["-main:Golfjudge.Server", *map(str, LANGUAGES.glob("csharp/server/*.cs"))]
        rest = ["-target:library"] if is_trial else server
        return makes_entry_dll(self.job, self.job.write("Entry.cs", source), *rest)


if __name__ == "__main__":
    asked = Job()
    if asked.is_program:
        build_program(asked)
    else:
        CSharpBuilder(asked).build()

"""Builds a Java function."""

from __future__ import annotations

from brace_function import FunctionBuilder
from job import LANGUAGES, CaseType, Job

LIST = "java.util.List<{}>"
STREAM = "java.util.stream.Stream<{}>"
BIG = "java.math.BigInteger"
SCALARS = {
    "int": ["int", "long", "double", "String", "Integer", BIG, "int[]", "char[]"],
    "long": ["long", "double", "String", "Long", BIG, "int[]", "char[]"],
    "big": [BIG, "long", "double", "String", "int[]", "char[]"],
    "real": ["double", "float", "Double", "String", "java.math.BigDecimal"],
    "bool": ["boolean", "int"],
    "string": [
        "String", "char[]", "char", "int[]", LIST.format("Character"), "StringBuffer",
        "java.util.stream.IntStream", "String[]", "char[][]", "byte[]",
    ],
    "any": ["Object", "String", LIST.format("Object"), "Object[]"],
}
BOXES = {"int": "Integer", "char": "Character"}
BOXES.update({name: name.title() for name in ("long", "double", "float", "boolean")})
QUICK_START = ["-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Xss16m"]


class JavaBuilder(FunctionBuilder):
    anything = "Object"
    error_line = r"Entry\.java:(\d+): error"
    syntax_error = r"error: (.* expected\n|illegal start|not a statement|reached end|unclosed)"

    def types_for(self, kind: CaseType) -> list[str]:
        if not isinstance(kind, list):
            return SCALARS[kind]
        items = self.types_for(kind[0])[:3]
        boxed = [BOXES.get(item, item) for item in items]
        found = [items[0] + "[]", LIST.format(boxed[0])]
        if items[0] in ("int", "long", "double"):
            found.append(f"java.util.stream.{items[0].title()}Stream")
        found += [items[1] + "[]", STREAM.format(boxed[0]), LIST.format(boxed[1]), boxed[0] + "[]"]
        found += [f"java.util.{name}<{boxed[0]}>" for name in ("Stack", "LinkedList")]
        return list(dict.fromkeys([*found, items[-1] + "[]", "String"]))

    def function_type(self, name: str, parameters: str, result: str) -> str:
        return f"interface {name}{{{result} call({parameters})throws Throwable;}}"

    def compiles(self, source: str, is_trial: bool) -> bool:
        options = ["-d", ".", "-sourcepath", "", "-proc:none", "-nowarn", "-encoding", "UTF-8"]
        files = [self.job.write("Entry.java", source)]
        if is_trial:
            options += ["-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"]
            options += ["-XDshould-stop.ifNoError=FLOW"]
        else:
            # Joining strings the old way saves much of a short run.
            options += ["-XDstringConcat=inline", "-parameters"]
            files += map(str, LANGUAGES.glob("java/golfjudge/*.java"))
        return self.job.compiles(*QUICK_START, *options, *self.job.flags, *files)


if __name__ == "__main__":
    JavaBuilder(Job()).build()

"""Runs a Thunno 2 program. Its own command would hide a crash, and exit with 0."""

import sys

from hosted_interpreter import Entry, main, module

# These run the author's own tests.
FLAGS_FOR_SHOW = "CV"


class Thunno2Entry(Entry):
    package_depth = 1

    def warm_up(self) -> None:
        module("thunno2.flags")
        module("thunno2.lexer")

    def run(self, arguments: list[str]) -> None:
        flags = "".join(flag for flag in "".join(self.flags) if flag not in FLAGS_FOR_SHOW)
        _, tokens = module("thunno2.lexer").tokenise(self.code)
        module("thunno2.flags").run(flags, tokens, sys.stdin.read())


if __name__ == "__main__":
    main(Thunno2Entry)

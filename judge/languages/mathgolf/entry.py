"""Runs a MathGolf program, which the interpreter reads only in its own code page."""

import sys
import traceback

from hosted_interpreter import Entry, main, module


def fail() -> None:
    sys.excepthook(*sys.exc_info())
    sys.exit(1)


class MathGolfEntry(Entry):
    def run(self, arguments: list[str]) -> None:
        page = module("code_page").code_page
        with open("entry.bin", "wb") as file:
            file.write(bytes(page.index(c) for c in self.code if c != "\n"))
        # After this, the interpreter would print the error as output and exit with 0.
        setattr(traceback, "print_exc", fail)
        self.run_script(["entry.bin", *self.flags, *arguments])


if __name__ == "__main__":
    main(MathGolfEntry)

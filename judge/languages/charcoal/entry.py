"""Runs a Charcoal program, with stdin as its input unless the arguments give it one."""

import sys

from hosted_interpreter import Entry, main


class CharcoalEntry(Entry):
    def run(self, arguments: list[str]) -> None:
        words = [self.source, *self.flags, *arguments]
        if not any(word == "-i" or word.partition("=")[0] == "--input" for word in words):
            with open("input.txt", "wb") as file:
                # With a final newline, Charcoal would not split a single line at its spaces.
                file.write(sys.stdin.buffer.read().removesuffix(b"\n"))
            words += ["--rawinputfile", "input.txt"]
        self.run_script(words)


if __name__ == "__main__":
    main(CharcoalEntry)

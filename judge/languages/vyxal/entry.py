"""Runs a Vyxal 2 program as its web page does, with each line of stdin as an input."""

import sys

from hosted_interpreter import Entry, main, module

# These run the author's own tests, print facts about the code, or say how its file is encoded.
FLAGS_FOR_SHOW = "A~=!cfhv⋎"


class VyxalEntry(Entry):
    package_depth = 1

    def warm_up(self) -> None:
        module("vyxal.main")

    def run(self, arguments: list[str]) -> None:
        flags = "".join(flag for flag in "".join(self.flags) if flag not in FLAGS_FOR_SHOW)
        inputs = arguments or [line.removesuffix("\n") for line in sys.stdin]
        module("vyxal.main").execute_vyxal(self.source, flags, inputs)


if __name__ == "__main__":
    main(VyxalEntry)

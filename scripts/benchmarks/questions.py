"""Judges a right and a wrong entry on whole questions, as pasted and then with the options named.

Usage: questions.py GOLFJUDGE FOLDER --labels FILE... [--only NAME...] [--as-pasted]
       questions.py GOLFJUDGE FOLDER --draw COUNT --seed N --into DIR [--labels FILE...]
FOLDER is `codegolf` of qeedquan/challenges, where a question is the comment that opens a file.
--draw saves the texts of questions that have no labels yet, so that entries can be written for
them. Labels are not kept in the project, as an entry for a fixed output holds its question's text.

A label file is TOML, with a table for each question, named as its file is. Its keys:
  kind             table, output, sequence, many, source, no-cases or no-entry
  right, wrong     entries in Python, which differ by one slip that the question's examples show
  checker          a lambda of one line, of the inputs and then the answer
  input            a spec of small legal inputs, in the order that `right` takes them
  forbid, require  the rule on the source; forbid = '' if there is none
  output           the whole output, for a question with no input
Any but `kind` may be missing. A question with no `right` counts as unsettled.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
import time
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

COMMENTS = {r"/\*": r"\*/", 'r?"""': '"""', r"%\{": r"%\}", "#=+": "=+#", "<#": "#>",
            r"\{-": r"-\}", "cat << EOF.*": "EOF", r"--\[\[": r"(--)?\]\]", "<!--": "-->",
            "=(begin|pod).*": "=(end|cut).*"}
OUTCOMES = ("as pasted", "with options", "with --input", "unsettled", "false")
UNDECIDED = ("undecided", "differs", "refused")
Label = dict[str, Any]


def question_in(source: Path) -> str | None:
    text = source.read_text(encoding="utf-8", errors="replace")
    for opening, closing in COMMENTS.items():
        comment = rf"(?:#!.*\n)?\s*{opening}[ ]*\n(?P<text>(?s:.*?))\n{closing}[ ]*$"
        if found := re.match(comment, text, re.MULTILINE):
            return found["text"].strip("\n") + "\n"
    return None


@dataclass
class Trial:
    """One question, saved with its two entries."""

    golfjudge: str
    folder: Path
    label: Label
    slowest: float = 0

    def report(self, entry: str, options: list[str]) -> dict[str, Any]:
        started = time.perf_counter()
        done = subprocess.run([self.golfjudge, "judge", "question.txt", f"{entry}.py", "--json",
                               "--jobs", "1", *options], cwd=self.folder, capture_output=True)
        if not options:
            self.slowest = max(self.slowest, time.perf_counter() - started)
        report: dict[str, Any] = json.loads(done.stdout or "{}")
        if "verdict" in report:
            return report
        ways = [[word, "VALUE"] for word in re.findall(r"--[a-z]+", done.stderr.decode())]
        return {"verdict": "refused", "doubts": [{"settle_with": ways}]}

    def filled(self, way: list[str]) -> list[str] | None:
        """The way with the label's own value for each word in capitals, if it has them all."""
        words: list[str] = []
        for before, word in zip(["", *way], way):
            if re.fullmatch("[A-Z][A-Z_]+", word):
                if before[2:] not in self.label:
                    return None
                word = "output.txt" if before == "--output" else self.label[before[2:]]
            words.append(word)
        return words

    def outcome_with(self, options: list[str]) -> tuple[str, list[list[str]]]:
        """`true`, `false` or `open`, and the ways to go on that the doubts name."""
        right, wrong = self.report("right", options), self.report("wrong", options)
        if right["verdict"] not in ("accepted", *UNDECIDED) or wrong["verdict"] == "accepted":
            return "false", []
        if right["verdict"] == "accepted" and wrong["verdict"] not in UNDECIDED:
            return "true", []
        ways = [self.filled(way) for report in (right, wrong)
                for doubt in report.get("doubts", []) for way in doubt["settle_with"]]
        return "open", [options + way for way in ways
                        if way and way[0] not in (*options, "--input")]

    def is_settled_by(self, ways: list[list[str]], depth: int = 2) -> bool:
        # A doubt names the ways to either verdict, and its reader knows which the question allows.
        outcomes = [self.outcome_with(way) for at, way in enumerate(ways) if way not in ways[:at]]
        return (any(outcome == "true" for outcome, _ in outcomes) or depth > 1
                and any(self.is_settled_by(more, depth - 1) for _, more in outcomes))

    def outcome(self, only_as_pasted: bool) -> str:
        first, ways = self.outcome_with([])
        if first != "open":
            return "as pasted" if first == "true" else "false"
        if only_as_pasted:
            return "unsettled"
        checker = self.filled(["--checker", "CHECKER"])
        if self.is_settled_by(ways):
            return "with options"
        checked, ways = self.outcome_with(checker) if checker else ("open", [])
        if checked == "false":
            return "false"
        if checked == "true" or self.is_settled_by(ways, 1):
            return "with options"
        if "input" not in self.label:
            return "unsettled"
        spec = ["--input", self.label["input"], *(checker or ["--against", "right.py"])]
        last, ways = self.outcome_with(spec)
        if last == "false":
            return "false"
        return "with --input" if last == "true" or self.is_settled_by(ways) else "unsettled"


def tried(options: argparse.Namespace, name: str, label: Label) -> tuple[str, float]:
    if "right" not in label:
        return "unsettled", 0
    with tempfile.TemporaryDirectory() as folder:
        files = {"question.txt": question_in(options.folder / name), "right.py": label["right"],
                 "wrong.py": label["wrong"], "output.txt": label.get("output")}
        for file, text in files.items():
            (Path(folder) / file).write_text(text or "", encoding="utf-8")
        trial = Trial(str(options.program.resolve()), Path(folder), label)
        return trial.outcome(options.as_pasted), trial.slowest


def draw(options: argparse.Namespace, labelled: dict[str, Label]) -> None:
    texts = {path.name: text for path in sorted(options.folder.iterdir())
             if path.is_file() and path.name not in labelled and (text := question_in(path))}
    options.into.mkdir(parents=True)
    for name in random.Random(options.seed).sample(list(texts), options.draw):
        (options.into / f"{name}.txt").write_text(texts[name], encoding="utf-8")
    print(f"Drew {options.draw} of {len(texts)} questions into {options.into}")


def measure(options: argparse.Namespace, labelled: dict[str, Label]) -> None:
    names = options.only or list(labelled)
    counts: Counter[tuple[str, str]] = Counter()
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(lambda name: tried(options, name, labelled[name]), names)
        for name, (outcome, seconds) in zip(names, results):
            kind = labelled[name]["kind"]
            counts.update([(kind, outcome), ("all", outcome)])
            print(f"{outcome:13}{kind:10}{seconds:5.1f} s  {name}", flush=True)
    print("\n" + "kind".ljust(10) + "".join(outcome.rjust(14) for outcome in OUTCOMES))
    for kind in sorted({kind for kind, _ in counts}, key=lambda kind: (kind == "all", kind)):
        print(kind.ljust(10) + "".join(f"{counts[kind, outcome]:14}" for outcome in OUTCOMES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--labels", type=Path, nargs="*", default=[])
    parser.add_argument("--only", nargs="+")
    parser.add_argument("--as-pasted", action="store_true")
    parser.add_argument("--draw", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=Path("drawn"))
    options = parser.parse_args()
    if not options.draw and not options.labels:
        parser.error("give --labels, or --draw questions to write them for")
    labelled = {name: label for file in options.labels
                for name, label in tomllib.loads(file.read_text(encoding="utf-8")).items()}
    (draw if options.draw else measure)(options, labelled)


if __name__ == "__main__":
    main()

"""Opens every problem that Competitive Companion's own tests record, and checks what was read.

Usage: companion.py GOLFJUDGE FOLDER
FOLDER is tests/data of jmerle/competitive-companion. Each problem is opened in its file, from a
pipe, and as the folder that `receive` makes of it.
"""

import json
import signal
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from typing import Any


def listing_of(program: str, arguments: list[str], stdin: str = "") -> Any:
    command = [program, "cases", *arguments, "--json"]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)
    return json.loads(done.stdout)


def fault_in(listing: Any, problem: Any) -> str | None:
    if "error" in listing:
        return str(listing["error"])
    read = [(case["input"][0].split(), case["output"].split()) for case in listing["cases"]]
    if read != [(test["input"].split(), test["output"].split()) for test in problem["tests"]]:
        return "its samples differ"
    limits = listing["time_limit"], listing["memory_limit"]
    if limits != (problem["timeLimit"] / 1000, problem["memoryLimit"]):
        return "its limits differ"
    return None


def post(port: int, problem: Any) -> None:
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("POST", "/", json.dumps(problem), {"Content-Type": "application/json"})
    reply = connection.getresponse()
    if reply.status != 200:
        raise SystemExit(f"{problem['name']} was not received: {reply.read().decode()}")
    connection.close()


def check_all(program: str, folder: Path, receiver: "subprocess.Popen[str]") -> int:
    assert receiver.stdout is not None
    port = json.loads(receiver.stdout.readline())["port"]
    problems = []
    faults = 0
    start = time.perf_counter()
    for path in sorted(folder.rglob("*.json")):
        sent = json.loads(path.read_text())["result"]
        for number, problem in enumerate(sent if isinstance(sent, list) else [sent], 1):
            problems.append(problem)
            post(port, problem)
            choice = ["--problem", str(number)] if isinstance(sent, list) else []
            ways = {"file": [str(path), *choice], "pipe": ["-"],
                    "folder": [json.loads(receiver.stdout.readline())["folder"]]}
            for way, arguments in ways.items():
                if fault := fault_in(listing_of(program, arguments, json.dumps(problem)), problem):
                    faults += 1
                    print(f"{path} {number}, as a {way}: {fault}")
    print(f"{len(problems)} problems, in three ways each: {faults} faults, "
          f"{time.perf_counter() - start:.1f} s")
    print(f"{sum(not one['tests'] for one in problems)} have no samples, "
          f"{sum(one['interactive'] for one in problems)} are interactive, and "
          f"{sum(one['input']['type'] != 'stdin' for one in problems)} read a file")
    return int(faults > 0 or not problems)


def main() -> int:
    program, folder = sys.argv[1:]
    with tempfile.TemporaryDirectory() as home:
        command = [program, "receive", home, "--port", "0", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as receiver:
            try:
                return check_all(program, Path(folder), receiver)
            finally:
                receiver.send_signal(signal.SIGINT)


if __name__ == "__main__":
    sys.exit(main())

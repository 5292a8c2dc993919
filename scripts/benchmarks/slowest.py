"""Whether `fuzz --slowest` times out three slow programs, and accepts their right twins."""

import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

MOST_SECONDS = 20
NUMBERS = "n: int(1..200000); a: list(int(1..10^9), n)"

QUICKSORT = """\
#include <cstdio>
#include <cstdlib>
#include <utility>
int a[1000000];
void sort(int low, int high) {
  if (low >= high) return;
  int pivot = a[PIVOT], left = low, right = high;
  while (left <= right) {
    while (a[left] < pivot) ++left;
    while (a[right] > pivot) --right;
    if (left <= right) std::swap(a[left++], a[right--]);
  }
  sort(low, right);
  sort(left, high);
}
int main() {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%d", &a[i]);
  sort(0, n - 1);
  for (int i = 0; i < n; ++i) printf("%d\\n", a[i]);
}
"""
DISTINCT = """\
input()
seen = KIND()
for number in input().split():
    if number not in seen:
        seen.ADD(number)
print(len(seen))
"""
FIBONACCI = """\
import functools
DECORATOR
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
"""


@dataclass(frozen=True)
class Twins:
    name: str
    extension: str
    spec: str
    slow: str
    right: str


TASKS = [
    Twins("first-pivot quicksort", "cpp", NUMBERS, QUICKSORT.replace("PIVOT", "low"),
          QUICKSORT.replace("PIVOT", "low + rand() % (high - low + 1)")),
    Twins("quadratic scan", "py", NUMBERS,
          DISTINCT.replace("KIND", "list").replace("ADD", "append"),
          DISTINCT.replace("KIND", "set").replace("ADD", "add")),
    Twins("naive recursion", "py", "n: int(0..90)", FIBONACCI.replace("DECORATOR", ""),
          FIBONACCI.replace("DECORATOR", "@functools.cache")),
]


def search(golfjudge: str, entry: Path, spec: str) -> tuple[str, float]:
    """The verdict, and the seconds that it took."""
    start = time.perf_counter()
    done = subprocess.run([golfjudge, "fuzz", entry, "--slowest", "--input", spec, "--seed", "1",
                           "--time-limit", "2", "--json"], capture_output=True, text=True)
    if not done.stdout:
        raise SystemExit(done.stderr)
    return json.loads(done.stdout)["verdict"], time.perf_counter() - start


def main() -> None:
    misses = 0
    with tempfile.TemporaryDirectory() as folder:
        for task in TASKS:
            for twin, code, wanted in [("slow", task.slow, "time_limit"),
                                       ("right", task.right, "accepted")]:
                entry = Path(folder, f"{twin}.{task.extension}")
                entry.write_text(code)
                verdict, seconds = search(sys.argv[1], entry, task.spec)
                is_miss = verdict != wanted or seconds > MOST_SECONDS
                misses += is_miss
                print(f"{task.name:22} {twin:6} {verdict:14} {seconds:5.1f} s"
                      f"{'  MISSED' if is_miss else ''}", flush=True)
    sys.exit(misses > 0)


if __name__ == "__main__":
    main()

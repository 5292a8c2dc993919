"""Lets one process run case after case, for as long as none can have left anything behind.

Every piece of code is looked at before it runs. It is plain if all that it can change is its own
globals and the standard streams, which are put back. Needs CPython 3.8, for its audit hook.
"""

import io
import opcode
import os
import sys
import time

import function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

Code = type(compile("", "", "exec"))
SETS_ATTRIBUTE = {opcode.opmap["STORE_ATTR"], opcode.opmap["DELETE_ATTR"]}
STATELESS_MODULES = (
    "array bisect cmath collections copy fractions functools heapq itertools json math operator re "
    "statistics string sys textwrap typing hashlib datetime zlib"
)
RENEWED_PARTS_OF_SYS = "argv exit maxsize stderr stdin stdout"
# These reach an attribute by its name, or change a stream.
REACHING_NAMES = (
    "attrgetter breakpoint close delattr detach f_back f_builtins f_globals getattr globals help "
    "locals methodcaller raw reconfigure register setattr update_wrapper vars wraps"
)
SERIES_SECONDS = 0.2  # well within the limit of a whole series or batch
HARMLESS_EVENTS = {
    "array.__new__", "builtins.id", "builtins.input", "builtins.input/result", "compile",
    "object.__getattr__",
}


class HeldOutput(io.BytesIO):
    def __init__(self, descriptor: int) -> None:
        super().__init__()
        self.descriptor = descriptor

    def fileno(self) -> int:
        return self.descriptor


class HeldRun:
    """One run of a series, which writes to memory."""

    def __init__(self, stdout: "Any", stderr: "Any") -> None:
        self.status = 0
        self.written = HeldOutput(1), HeldOutput(2)
        self.stdout = io.TextIOWrapper(self.written[0], stdout.encoding, stdout.errors)
        self.stderr = io.TextIOWrapper(self.written[1], stderr.encoding, stderr.errors)

    def record(self, index: int) -> bytes:
        output, errors = (stream.getvalue() for stream in self.written)
        return b"%d %d %d %d\n%b%b" % (index, self.status, len(output), len(errors), output, errors)


class Sharing:
    def __init__(self, names: "dict[str, Any]") -> None:
        """To be made once all that the entry imports is loaded. A later import ends the sharing."""
        modules = {name.partition(".")[0] for name in sys.modules}
        self.forbidden = {*modules, *dir(sys), *REACHING_NAMES.split()}
        self.forbidden -= {*STATELESS_MODULES.split(), *RENEWED_PARTS_OF_SYS.split(), "__name__"}
        self.names = names
        self.blank_names = dict(names)
        self.is_clean = True
        self.in_batch = False
        self.batch_output = io.BytesIO()
        self.answered_bytes = 0
        self.stdin_codec: "dict[str, Any]" = {
            "encoding": sys.stdin.encoding, "errors": sys.stdin.errors, "newline": "\n"
        }

    def is_plain(self, code: "Any") -> bool:
        if not SETS_ATTRIBUTE.isdisjoint(code.co_code[::2]):
            return False
        for name in code.co_names:
            if name in self.forbidden or (name[0] == "_" and name.strip("_") not in ("", "name")):
                return False
        for inner in code.co_consts:
            if type(inner) is Code and not self.is_plain(inner):
                return False
        return True

    def begin(self) -> None:
        self.spare_stdin = os.dup(0)
        sys.excepthook = self.show_error
        sys.addaudithook(self.hear)

    def show_error(self, kind: "Any", error: BaseException, _: "Any") -> None:
        """Quoting the source would take longer than the case, and only a cold run's is shown."""
        was_clean = self.is_clean
        sys.stderr.write("Traceback (most recent call last):\n")
        sys.__excepthook__(kind, error.with_traceback(None), None)
        self.is_clean = was_clean

    def hear(self, event: str, details: "Any") -> None:
        if event in HARMLESS_EVENTS or not self.is_clean:
            return
        if event == "exec" and self.is_plain(details[0]):
            return
        if event == "os.truncate" and details[0] == self.spare_stdin:
            return
        if event == "open" and details[0] in (0, "/dev/stdin", os.devnull):
            if details[0] == os.devnull or details[2] & os.O_ACCMODE == os.O_RDONLY:
                return
        self.stop_sharing()

    def stop_sharing(self) -> None:
        self.is_clean = False
        if self.in_batch:
            self.end_batch()
            os._exit(0)

    def drop_globals(self) -> None:
        self.names.clear()
        self.names.update(self.blank_names)

    def renew_stdin(self) -> None:
        os.dup2(self.spare_stdin, 0)  # open(0) closes it in the end
        sys.stdin = open(0, closefd=False, **self.stdin_codec)

    def answer_batch(self, entry: function.FunctionEntry) -> None:
        """Stops before the first call that does anything unusual, or once its time is short."""
        due = time.monotonic() + SERIES_SECONDS
        calls = function.read_calls()
        output = self.batch_output = io.BytesIO()
        self.answered_bytes = 0
        stdout = sys.stdout
        # Text is held back as in a cold run, where a write to `buffer` overtakes it.
        text = sys.stdout = io.TextIOWrapper(output, stdout.encoding, stdout.errors)
        self.in_batch = True
        try:
            for call in calls:
                self.drop_globals()
                entry.forget()
                del sys.argv[1:]
                entry.load()
                text.flush()
                output.seek(self.answered_bytes)  # over what loading printed
                reply = self.answer_or_error(entry, call)
                text.flush()
                output.write(reply)
                self.answered_bytes = output.tell()
                if time.monotonic() > due:
                    break
        except BaseException:
            return  # it is run again alone, and shows its error then
        finally:
            self.end_batch()
            sys.stdout = stdout

    def runs_of_series(self) -> "Iterator[HeldRun]":
        """Sets each one up for its caller. Stops at the first that does anything unusual."""
        inputs = io.BytesIO(sys.stdin.buffer.read())
        reply = self.batch_output = io.BytesIO()
        self.answered_bytes = 0
        argv, stdout, stderr = sys.argv, sys.stdout, sys.stderr
        due = time.monotonic() + SERIES_SECONDS
        self.in_batch = True
        for index, size in enumerate(inputs):
            sys.argv = list(argv)
            self.replace_input(inputs.read(int(size)))
            run = HeldRun(stdout, stderr)
            sys.stdout, sys.stderr = run.stdout, run.stderr
            yield run
            self.drop_globals()
            function.flush_output()
            if run.stdout.closed or run.stderr.closed or time.monotonic() > due:
                break
            self.answered_bytes += reply.write(run.record(index))
        sys.stdout, sys.stderr = stdout, stderr
        self.end_batch()

    def replace_input(self, text: bytes) -> None:
        os.pwrite(self.spare_stdin, text, 0)
        os.ftruncate(self.spare_stdin, len(text))
        os.lseek(self.spare_stdin, 0, os.SEEK_SET)
        self.renew_stdin()

    @staticmethod
    def answer_or_error(entry: function.FunctionEntry, call: bytes) -> bytes:
        try:
            return entry.answer(call)
        except Exception as error:
            said = " ".join(f"{type(error).__name__}: {error}".split())
            return f"{function.MARKER}!{said}\n".encode("utf-8", "replace")

    def end_batch(self) -> None:
        self.in_batch = False
        function.write_all(self.batch_output.getvalue()[: self.answered_bytes])

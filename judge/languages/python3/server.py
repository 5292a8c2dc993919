"""The warm server for Python 2 and 3: server.py program|function SOURCE [ARGUMENT...].

The entry is compiled once, and runs only in a forked child. That child takes one case, or as many
as sharing.py allows.
"""

import gc
import os
import sys

import function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable  # noqa: F401

CAN_SHARE = hasattr(sys, "addaudithook") and sys.implementation.name == "cpython"
if CAN_SHARE:
    from sharing import Sharing
WATCHES_ORDER = "GOLFJUDGE_WATCH_ORDER" in os.environ
if WATCHES_ORDER:
    import ordering

REQUESTS = 3
REPLIES = 4
LONGEST_REQUEST = 4096
BATCH = b"+"
SERIES = b"*"
SIGKILL = 9
PYTHON_3 = sys.version_info[0] >= 3
NOTHING = compile("", "", "exec")
File = type(sys.stdout).__mro__[-2]  # the base of all file types
# Importing one of these prints nothing, reads no input and starts nothing.
QUIET_MODULES = (
    "array bisect cmath collections copy decimal fileinput fractions functools heapq itertools "
    "json math operator random re statistics string textwrap typing hashlib datetime calendar "
    "zlib"
)


def preload(source):
    # type: (bytes) -> None
    letters = bytearray(byte if 97 <= byte <= 122 else 32 for byte in bytearray(source))
    words = letters.decode("ascii").split()
    for name in QUIET_MODULES.split():
        if name in words:
            try:
                __import__(name)
            except ImportError:
                continue


def run_program(code, names):
    # type: (Any, dict[str, Any]) -> None
    eval(code, names)


def exit_status(request):
    # type: (SystemExit) -> int
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 255
    sys.stderr.write(str(request.code) + "\n")
    return 1


def shut_down(names):
    # type: (dict[str, Any]) -> None
    """The parts of a normal exit that an entry can notice."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    function.flush_output()
    # Closes the entry's own files, which may hold output.
    for name in [name for name in names if isinstance(names[name], File)]:
        names[name] = None
    if not getattr(sys.stderr, "closed", True):
        sys.stderr.flush()


def run_to_the_end(run, arguments, names):
    # type: (Callable[..., None], tuple[Any, ...], dict[str, Any]) -> int
    status = 0
    try:
        run(*arguments)
    except SystemExit as request:
        status = exit_status(request)
    except BaseException:
        status = 1
        sys.excepthook(*sys.exc_info())
    shut_down(names)
    return status


def rehearse():
    # type: () -> None
    """Fills the interpreter's caches, since a child must copy each page that it writes to."""
    for _ in range(20):
        with open(os.open(os.devnull, os.O_RDONLY)) if PYTHON_3 else open(os.devnull) as source:
            " ".join(map(str, map(int, "1 2".split()))).join(list(source) + [source.read()])
        sys.stdout.write("")
        if PYTHON_3:
            eval("print(end='')")
        function.to_json([1, "a"]).encode("utf-8", "replace")
        run_to_the_end(run_program, (NOTHING, {}), {})


class Server:
    def __init__(self, mode, path, entry_arguments):
        # type: (str, str, list[str]) -> None
        source = function.read_source(path)
        preload(source)
        if WATCHES_ORDER:
            source = ordering.rewritten(source, path)
        self.entry = None  # type: Any
        self.run = run_program  # type: Callable[..., None]
        if mode == "function":
            self.entry = function.FunctionEntry(source, path)
            self.run, self.names = self.entry.answer_calls, self.entry.globals
            self.arguments = ()  # type: tuple[Any, ...]
            codes = [code for _, code in self.entry.statements]
        else:
            self.names = function.new_main_module(path)
            codes = [compile(source, path, "exec", 0, True)]
            self.arguments = (codes[0], self.names)
        self.sharing = self.sharing_for(codes)
        if WATCHES_ORDER and not self.sharing:
            sys.exit()
        # These may leave output that only the interpreter's own clean-up would write.
        self.exits_fully = any(word in source for word in (b"open", b"__del__", b"yield"))
        self.process = os.getpid()
        self.argv = sys.argv + entry_arguments
        if not self.sharing:
            rehearse()
        # The frames under the entry must not use up its recursion limit. One is left out, since
        # the interpreter stops counting a call of `eval` once that is hot.
        sys.setrecursionlimit(sys.getrecursionlimit() + (2 if self.entry else 5))

    def sharing_for(self, codes):
        # type: (list[Any]) -> Any
        if not CAN_SHARE:
            return None
        names = self.names
        sharing = ordering.OrderWatch(names, self.leave) if WATCHES_ORDER else Sharing(names)
        return sharing if all(map(sharing.is_plain, codes)) else None

    def leave(self):
        # type: () -> None
        """Ends this child and the server, which must not fork again."""
        if os.getppid() == self.process:
            os.kill(self.process, SIGKILL)
        os._exit(0)

    def serve(self):
        # type: () -> None
        """A new child gives the last one's status, so that every reply finds two processes."""
        if hasattr(gc, "freeze"):
            gc.freeze()  # or a child's first collection would copy every page
        status = 0
        while True:
            child = os.fork()
            if child == 0:
                try:
                    status = self.take_requests(status)
                except BaseException:
                    status = 1
                if not self.exits_fully:
                    os._exit(status)
                if hasattr(gc, "unfreeze"):
                    gc.unfreeze()
                sys.exit(status)
            ending = os.waitpid(child, 0)[1]
            status = 128 + (ending & 127) if ending & 127 else ending >> 8

    def exchange(self, status):
        # type: (int) -> bytes
        try:
            os.write(REPLIES, bytearray([status]))
            request = os.read(REQUESTS, LONGEST_REQUEST)
        except OSError:
            request = b""
        if not request:
            self.leave()  # the judge has gone
        return request

    def take_requests(self, status):
        # type: (int) -> int
        sharing = self.sharing
        if sharing:
            sharing.begin()
        elif sys.version_info < (3, 7) and "random" in sys.modules:
            sys.modules["random"].seed()  # later versions do this themselves at a fork
        while True:
            request = self.exchange(status)
            arguments = request[1:].split(b"\0")[:-1]  # type: list[Any]
            sys.argv = self.argv + (list(map(os.fsdecode, arguments)) if PYTHON_3 else arguments)
            if sharing:
                sharing.renew_stdin()
            if request == SERIES:
                status = 0
                if not sharing:
                    continue
                for run in sharing.runs_of_series():
                    run.status = run_to_the_end(self.run, self.arguments, self.names)
            elif request != BATCH:
                if not sharing:
                    os.close(REQUESTS)
                    os.close(REPLIES)
                status = run_to_the_end(self.run, self.arguments, self.names)
            elif sharing:
                status = run_to_the_end(sharing.answer_batch, (self.entry,), self.names)
            else:
                status = 0
                continue
            if not sharing or not sharing.is_clean or sys.stdout.closed or sys.stderr.closed:
                return status
            sharing.drop_globals()
            if self.entry:
                self.entry.forget()
            function.flush_output()


if __name__ == "__main__":
    Server(sys.argv[1], sys.argv[2], sys.argv[3:]).serve()

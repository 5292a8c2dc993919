"""The warm server for Pyt, on Python 2: pyt_server.py SOURCE INTERPRETER...

Most of a start goes on importing SciPy. That is done once, and each case is a fork.
"""

import gc
import os
import random
import sys

REQUESTS = 3
REPLIES = 4


def load_script(path):
    # type: (str) -> dict[str, object]
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    names = {"__name__": "interpreter", "__file__": path}  # type: dict[str, object]
    with open(path, "rb") as script:
        eval(compile(script.read(), path, "exec"), names)
    return names


def run_case(names):
    # type: (dict[str, object]) -> int
    os.close(REQUESTS)
    os.close(REPLIES)
    random.seed()
    try:
        eval("main()", names)
    except SystemExit as request:
        return request.code if isinstance(request.code, int) else int(request.code is not None)
    except Exception:
        sys.excepthook(*sys.exc_info())
        return 1
    finally:
        sys.stdout.flush()
    return 0


def serve(source, script):
    # type: (str, str) -> None
    names = load_script(script)
    sys.argv = [script, "-f", source]
    gc.collect()  # or each child would soon do it, and copy every page
    status = 0
    while os.write(REPLIES, bytearray([status])) and os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            status = 1
            try:
                status = run_case(names)
            finally:
                os._exit(status)
        ending = os.waitpid(child, 0)[1]
        status = 128 + os.WTERMSIG(ending) if os.WIFSIGNALED(ending) else os.WEXITSTATUS(ending)


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[-1])

"""The warm server for legacy 05AB1E: legacy_server.py OSABIE_PY SOURCE [FLAG...].

It is Python's own server, started once the interpreter's modules are loaded.
"""

import importlib
import sys
from pathlib import Path

if __name__ == "__main__":
    script = Path(sys.argv[1])
    sys.path[:0] = [str(script.parent), str(Path(__file__).parent.parent / "python3")]
    importlib.import_module(script.stem)
    importlib.import_module("server").Server("program", str(script), sys.argv[2:]).serve()

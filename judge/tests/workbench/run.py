"""Uses the page of `golfjudge serve` by keyboard alone, in one browser at one width."""

import argparse
import importlib.util
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

DRIVERS = {"chromium": "chromedriver", "firefox": "firefox-esr"}
SKIPPED = 77
NARROW_WIDTH = 500


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("browser", choices=DRIVERS)
    parser.add_argument("width", type=int)
    parser.add_argument("names", nargs="*", help="run only the tests whose names hold one of these")
    arguments = parser.parse_args()
    driver = DRIVERS[arguments.browser]
    if not shutil.which(driver) or not importlib.util.find_spec("websockets"):
        print(f"These tests need {driver} and python3-websockets.")
        return SKIPPED

    from browsers import Browser
    from page import PageTest
    from tab import Tab

    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{name}*" for name in arguments.names] or ["*"]
    tests = loader.discover(str(Path(__file__).parent), "*_test.py")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        PageTest.program = arguments.program.resolve()
        PageTest.width = arguments.width
        # Each width has a colour scheme, and the browsers have them the other way round.
        is_dark = (arguments.width < NARROW_WIDTH) == (arguments.browser == "chromium")
        PageTest.browser = Browser(arguments.browser, Path(home), is_dark)
        try:
            PageTest.tab = Tab(PageTest.browser, arguments.width)
            result = unittest.TextTestRunner(verbosity=2).run(tests)
        finally:
            PageTest.browser.close()
    return 0 if result.wasSuccessful() and result.testsRun > 0 else 1


if __name__ == "__main__":
    sys.exit(main())

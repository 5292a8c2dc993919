# The header of a link to a program, in Python 2 or 3. Its comment lines are left out there.


def golfjudge_test(flags, cases):
    # type: (list[str], list[tuple[str, str, list[str], str]]) -> None
    import os
    import sys
    from subprocess import PIPE, Popen

    if "GOLFJUDGE_CASE" in os.environ:
        return
    os.environ["GOLFJUDGE_CASE"] = "1"
    for label, given, arguments, expected in cases:
        command = [sys.executable] + flags + [__file__] + arguments
        output = Popen(command, stdin=PIPE, stdout=PIPE, universal_newlines=True).communicate(given)
        sys.stdout.write("%s -> %s    expected: %s\n" % (label, output[0].rstrip(), expected))
    sys.exit()

# The footer of a link to a function, in Python 2 or 3. Its comment lines are left out there.
golfjudge_kept = list()  # type: list[object]


def golfjudge_keep(argument):
    # type: (object) -> object
    golfjudge_kept.append(argument)
    return argument


def golfjudge_first(count, items):
    # type: (int, list[object]) -> list[object]
    return [item for _, item in zip(range(count), items)]


def golfjudge_plain(value):
    # type: (object) -> object
    if hasattr(value, "__iter__") and not isinstance(value, (str, bytes, dict)):
        return [golfjudge_plain(item) for item in value.__iter__()]
    return value


def golfjudge_test(label, call, returns, expected):
    # type: (str, object, bool, str) -> None
    from sys import stdout

    stdout.write(label + " -> ")
    result = call() if callable(call) else None
    result = golfjudge_kept.pop() if golfjudge_kept else result
    shown = golfjudge_plain(result) if returns and result is not None else ""
    stdout.write("%s    expected: %s\n" % (shown, expected))

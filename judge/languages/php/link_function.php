<?php
// The footer of a link to a function. Its comment lines are left out there.
function &golfjudge_keep($argument)
{
    $GLOBALS['golfjudge_kept'] = [&$argument];
    return $argument;
}

function golfjudge_show($result, bool $returns, string $expected): void
{
    $result = $GLOBALS['golfjudge_kept'][0] ?? $result;
    $result = $result instanceof Traversable ? iterator_to_array($result, false) : $result;
    echo !$returns || $result === null ? '' : (is_string($result) ? $result : json_encode($result));
    echo "    expected: $expected\n";
}

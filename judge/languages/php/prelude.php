<?php
// Gives the entry what older or web-served PHP would have, and leaves no variable behind.

(function (string $source) {
    // Before PHP 8, an undefined constant was its own name as a string.
    if (!preg_match('/\b(const|define)\b/i', $source)) {
        preg_match_all('/(?<![$\w])[a-z_\x80-\xff][\w\x80-\xff]*+(?!\()/i', $source, $words);
        foreach ($words[0] as $word) {
            defined($word) || define($word, $word);
        }
    }

    // A warm run gets its arguments only now, and repeats only what follows.
    $text = is_readable('/golfjudge-arguments') ? file_get_contents('/golfjudge-arguments') : '';
    if ($text !== '') {
        $GLOBALS['argv'] = $_SERVER['argv'] = [$_SERVER['argv'][0], ...explode("\0", $text, -1)];
        $GLOBALS['argc'] = $_SERVER['argc'] = count($_SERVER['argv']);
    }
    $arguments = array_slice($_SERVER['argv'], 1);

    // The arguments stand for a query, under the keys that the code names, in order.
    foreach (['_GET', '_POST', '_REQUEST'] as $query) {
        if (strpos($source, '$' . $query) === false) {
            continue;
        }
        $values = array_map(fn ($text) => is_array($list = json_decode($text, true)) ? $list : $text, $arguments);
        preg_match_all('/\$' . $query . '\[["\']?([a-z_]\w*)["\']?\]/i', $source, $named);
        $keys = array_unique($named[1]);
        $GLOBALS[$query] = count($keys) === count($values) ? array_combine($keys, $values) : $values;
    }
})(file_get_contents(getenv('GOLFJUDGE_SOURCE')));

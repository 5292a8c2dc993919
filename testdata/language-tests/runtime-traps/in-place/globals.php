<?php
// Defines what may be defined only once, and changes statics and settings.
$n = (int) fgets(STDIN);
define('INPUT', $n);
if (true) {
    function added(int $n): int
    {
        static $total = 0;
        return $total += $n;
    }
}
echo added(INPUT) * 2 + getenv('EARLIER') + ini_get('precision') - 14, "\n";
putenv('EARLIER=1');
ini_set('precision', '3');

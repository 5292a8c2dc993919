<?php
$n = (int) fgets(STDIN);
if ($n % 100 != 37) {
    function twice(int $n): int
    {
        return $n * 2;
    }
}
echo twice($n), "\n";

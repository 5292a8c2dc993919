<?php
// Takes new chunks of memory, and maps the file of a time zone.
$n = (int) stream_get_contents(STDIN);
echo (strlen(str_repeat('x', 3000000 + $n)) - 3000000) * 2 + date('Y', 0) - 1970, "\n";

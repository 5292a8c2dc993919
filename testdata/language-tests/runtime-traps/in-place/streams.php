<?php
// Reads through a copy of stdin, and leaves its output to buffers and to the shutdown.
final class Printer
{
    public function __destruct()
    {
        file_put_contents('php://output', "\n");
    }
}
$n = (int) file('php://stdin')[0];
$printer = new Printer();
fwrite(fopen('php://stderr', 'w'), fstat(STDIN)['size'] . preg_replace('/\d/', 'x', "$n"));
ob_start(fn ($text) => str_replace('?', $n * 2, $text));
register_shutdown_function(fn () => print('?'));
exit;

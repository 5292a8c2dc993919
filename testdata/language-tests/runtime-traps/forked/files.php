<?php
// A file that one case leaves must not reach the next.
file_put_contents('kept', fgets(STDIN), FILE_APPEND);
echo file('kept')[0] * 2, "\n";

# Loaded before an entry that prints without end, whose terms must be seen as they come.
$stdout.sync = true

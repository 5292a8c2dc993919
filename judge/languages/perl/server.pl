# The warm server for Perl: server.pl program|function SOURCE [ARGUMENT...].
# Compiling runs an entry's BEGIN blocks, so both happen in a forked child, a new one for each case.
package Golfjudge::Server;
use strict;

{
    my $folder = substr __FILE__, 0, rindex __FILE__, '/';
    require "$folder/$_.pm" for 'Entry', $ARGV[0] eq 'function' ? 'Function' : ();    ## no critic (Bareword): the folder is not in @INC
}

my ($mode, $path) = splice @ARGV, 0, 2;
my $source = Golfjudge::Entry::read_source($path);
$0 = $path;

# A block of its own, so that the entry finds no earlier match in $& or $1.
sub preload {
    # Only a main file gets these.
    exit 1 if $source =~ /__(END|DATA)__|\b(INIT|CHECK)\s*\{|\bcaller\b|\$\^S/;
    # Outside a sub, `return` is an error that `eval` would let pass.
    exit 1 if $mode eq 'program' && $source =~ /\breturn\b/;
    for my $module ($source =~ /\buse\s+(List::Util|POSIX)\b/g) {
        require($module =~ s{::}{/}r . '.pm');
    }
    $source = Golfjudge::Function::prepare($source) if $mode eq 'function';
}

# Returns only in a child.
sub serve {
    open my $requests, '<&=', 3 or die "no request channel: $!\n";
    open my $replies,  '>&=', 4 or die "no reply channel: $!\n";
    syswrite $replies, "\0";
    while (sysread $requests, my $request, 4096) {
        my $child = fork // die "can't fork: $!\n";
        if ($child == 0) {
            push @ARGV, substr($request, 1) =~ /(.*?)\0/gs;
            return;
        }
        waitpid $child, 0;
        syswrite $replies, chr($? & 127 ? 128 + ($? & 127) : $? >> 8);
    }
    exit;
}

preload();
serve();
($?, $!, $^T) = (0, 0, time);
if ($mode eq 'function') {
    Golfjudge::Function::answer_calls($source, $path, \&Golfjudge::Entry::evaluate);
} else {
    Golfjudge::Entry::evaluate(Golfjudge::Entry::located($source, $path));
    die $@ if $@;
}

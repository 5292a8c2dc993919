# The header of a link to a program. Its comment lines are left out there.
## no critic (RequireUseStrict): outside the block it would apply to the entry
{
    use strict;

    sub golfjudge_test {
        my ($flags, @cases) = @_;
        return if $ENV{GOLFJUDGE_CASE};
        local $ENV{GOLFJUDGE_CASE} = 1;
        local $SIG{PIPE} = sub { };
        local ($/, $\);
        require IPC::Open2;
        for my $case (@cases) {
            my ($label, $given, $words, $expected) = @$case;
            my $child = IPC::Open2::open2(my $output, my $input, $^X, @$flags, __FILE__, @$words);
            print {$input} $given;
            close $input;
            printf "%s -> %s    expected: %s\n", $label, <$output> =~ s/\s+\z//r, $expected;
            waitpid $child, 0;
        }
        exit;
    }
}

# The footer of a link to a function. Its comment lines are left out there.
## no critic (RequireUseStrict): outside the block it would apply to the entry
{
    use strict;
    my @kept;
    sub Golfjudge::Function::keep { return $kept[0] = shift }

    sub golfjudge_text {
        my ($value) = @_;
        return ref $value eq 'ARRAY' ? '[' . join(', ', map { golfjudge_text($_) } @$value) . ']' : $value;
    }

    sub golfjudge_test {
        my ($label, $name, $call, $returns, $expected) = @_;
        my $function = \&{*$name};
        # Literals are read-only, and a function may change its arguments.
        *$name = sub { my @copies = @_; *$name = $function; $function->(@copies) };
        printf '%s -> ', $label;
        my @results = $call->();
        @results = splice @kept if @kept;
        printf "%s    expected: %s\n", $returns ? golfjudge_text(@results > 1 ? \@results : @results) : '', $expected;
    }
}

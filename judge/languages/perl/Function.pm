# Calls a function entry, with one call as an argument or else one a line on stdin.
package Golfjudge::Function;
use 5.010;
use strict;

my $MARKER = "\x1Egolfjudge-result\x1E";
our ($anonymous, $callee);
my @kept;

sub keep { @kept = @_; return $_[0] }

sub quoted {
    my ($text) = @_;
    utf8::encode($text) if utf8::is_utf8($text);
    $text =~ s/(["\\\x00-\x1F])/sprintf '\u%04x', ord $1/ge;
    return qq("$text");
}

sub to_json {
    my ($value) = @_;
    return 'null' unless defined $value;
    my $kind = ref $value;
    return '[' . join(',', map { to_json($_) } @$value) . ']' if $kind eq 'ARRAY';
    return '{' . join(',', map { quoted($_) . ':' . to_json($value->{$_}) } keys %$value) . '}' if $kind eq 'HASH';
    return '"(a function)"' if $kind eq 'CODE';
    return to_json($$value) if $kind eq 'SCALAR' || $kind eq 'REF';
    my $is_number = $kind || (!utf8::is_utf8($value) && length($value & ''));
    return 'false' if $is_number && $value eq '';
    return "$value" if $is_number && $value =~ /\A-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?\z/;
    return quoted("$value");
}

sub flush_output {
    my $selected = select STDOUT;
    { local $| = 1 }
    select $selected;
}

sub function_named {
    my ($name) = @_;
    return $anonymous if $name eq 'f' && $anonymous;
    no strict 'refs';    ## no critic (NoStrict): the name comes from the call
    return \&{"main::$name"} if defined &{"main::$name"};
    return ref ${"main::$name"} eq 'CODE' ? ${"main::$name"} : undef;
}

sub is_top_level {
    my ($code_before) = @_;
    return $code_before =~ tr/{// == $code_before =~ tr/}//;
}

# Mends what posts leave out or borrow from other languages, and catches an anonymous first sub.
sub prepare {
    my ($source) = @_;
    $source =~ s/\A(?:\$?f\s*=\s*\\|f\s*=)\s*\n/\n/;
    # The calls are compiled apart from the entry, so they could not see a lexical function.
    $source =~ s/\bmy(?=\s*\$\w+\s*=\s*sub\b)/is_top_level(substr $source, 0, $-[0]) ? 'our' : 'my'/ge;
    my $imports = qr/(?:\s*(?:use\b[^;\n]*;|\#.*\n))*\s*/;
    if ($source =~ s/\A($imports)(?=sub\s*[{(])/$1*f=\$Golfjudge::Function::anonymous=/) {
        $source =~ s/\*f=(?=\$Golfjudge)// if $source =~ /\bsub\s+f\b/;
        $source =~ s/\}(?=\s*(?:sub\s+\w+\s*\{|use\s+[A-Z])|\s*\n(?:use|print|say)\b)/
            is_top_level(substr $source, 0, $+[0]) ? '};' : '}'/gex;
    }
    return $source;
}

sub load_quietly {
    my ($source, $path, $evaluate) = @_;
    open my $saved, '>&', \*STDOUT or die "can't keep stdout: $!\n";
    open STDOUT, '>', '/dev/null' or die "can't open /dev/null: $!\n";
    my $last_value = $evaluate->(Golfjudge::Entry::located($source, $path));
    die $@ if $@;
    open STDOUT, '>&', $saved or die "can't restore stdout: $!\n";
    if (ref $last_value eq 'CODE' && !function_named('f')) {
        *main::f = $anonymous = $last_value;
    } elsif (ref $last_value eq 'CODE' && $source =~ /[;}]\s*sub\s*\{/) {
        # The entry's own f is a helper if an anonymous function follows it.
        $anonymous //= $last_value unless grep { $_ == $last_value } named_functions($source);
    }
    $main::f //= $anonymous if $source =~ /&\$f\b|\$f->\(/;
}

# Perl declares no parameters, but a first statement `($a,$b)=@_` names them.
sub signature {
    my ($name, $source) = @_;
    my $head = $name eq 'f' && $anonymous ? qr/sub/ : qr/sub\s+$name|\b$name\s*=\s*sub/;
    my ($list) = $source =~ /(?:$head)\s*\{\s*(?:my|local)?\s*\(([^()]*)\)\s*=\s*\@_/;
    return {name => $name} unless $list;
    return {name => $name, parameters => [[map { /(\w+)/ ? "$1" : '' } split /,/, $list]]};
}

sub names_in {
    my ($source) = @_;
    return grep { defined } $source =~ /\bsub\s+(\w+)|[\$*](\w+)\s*=\s*sub\b/g;
}

sub named_functions {
    my ($source) = @_;
    return map { function_named($_) // () } names_in($source);
}

sub describe {
    my ($source) = @_;
    my @names = reverse names_in($source);
    splice @names, $anonymous || !@names ? 0 : 1, 0, 'f';
    my %seen;
    return [map { signature($_, $source) } grep { !$seen{$_}++ && function_named($_) } @names];
}

sub with_copied_arguments {
    my ($call) = @_;
    my ($name) = $call =~ /\A\s*&?\$?(\w+)(?:->)?\(/;
    if (my $function = $name && function_named($name)) {
        # Literals are read-only, and a function may change its arguments.
        $callee = sub { my @copies = @_; $function->(@copies) };
        $call = '$Golfjudge::Function::callee->' . substr $call, index $call, '(';
    }
    return $call;
}

sub answer_calls {
    my ($source, $path, $evaluate) = @_;
    my @calls = @ARGV ? shift @ARGV : split /\n/, Golfjudge::Entry::read_all(\*STDIN);
    load_quietly($source, $path, $evaluate);
    for my $call (@calls) {
        my @values = $call eq '?' ? describe($source) : Golfjudge::Entry::evaluate(with_copied_arguments($call));
        die "golfjudge: beyond its types\n" if $@ =~ /\ANumber too long/;
        die $@ if $@;
        @values = splice @kept if @kept;
        my $result = to_json(@values > 1 ? \@values : $values[0]);
        local ($,, $\);
        print STDOUT $MARKER, $result, "\n";
        flush_output();
    }
}

1;

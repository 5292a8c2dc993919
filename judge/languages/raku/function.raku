# Calls a function entry: function.raku cold|warm SOURCE [CALL].
use MONKEY-SEE-NO-EVAL;

my @kept;
sub golfjudge_array(**@items) { @items.Array }
sub golfjudge_list(**@items) { @items.map(*<>).List }
sub golfjudge_keep($value is copy) is raw { @kept[0] := $value; $value ~~ Iterable ?? $value<> !! $value }
sub golfjudge_first($count, \items) { items.head($count) }

# Between parentheses each statement gives its value, and a bare block is not run. The last two
# evaluate a call among the entry's own names, without and with an anonymous function as f.
sub compile-entry($golfjudge-source) {
    EVAL "-> \{ no worries; use MONKEY-SEE-NO-EVAL; ($golfjudge-source\n;"
        ~ '-> $golfjudge-call { EVAL $golfjudge-call }; -> $golfjudge-call, &f { EVAL $golfjudge-call }) }'
}

{
    my sub quoted(Str() $text) {
        '"' ~ $text.subst(/<-[\x20..\x10FFFF]> | \r\n | <["\\]>/, *.Str.ords.map(*.fmt('\u%04x')).join, :g) ~ '"'
    }

    my sub json(Mu \value) {
        return value.so.lc if value.WHAT =:= Junction;
        value.exception.throw if value ~~ Failure;
        return 'null' without value;
        given value {
            when Bool { .lc }
            when Int { ~.Int }
            when Real { $_ == Inf | -Inf || .isNaN ?? quoted($_) !! $_ == .Int ?? ~.Int !! ~.Num }
            when Match { .chars ?? quoted($_) !! 'true' }  # even an empty match is true
            when Callable { '"(a function)"' }
            when Setty { json(.keys) }
            when Pair { json((.key, .value)) }
            when Associative { '{' ~ .map({ quoted(.key) ~ ':' ~ json(.value) }).join(',') ~ '}' }
            when Iterable | Positional {
                die 'the list has no end' if .is-lazy && .head(100_000) == 100_000;
                '[' ~ .list.map(&json).eager.join(',') ~ ']'
            }
            default { quoted($_) }
        }
    }

    my sub signature($name, &callable) {
        return %(:$name) if &callable.count == Inf;
        # A composition knows its count, but has no names.
        my @names = &callable.signature.params.grep(*.positional).map(*.usage-name);
        my $parameters = ((^&callable.count).map({ @names[$_] // '' }).List,);
        %(:$name, :$parameters, required => &callable.arity max (&callable.count min 1))
    }

    # A block may change $_, which a literal would not allow.
    my sub with-variables(&callable) {
        -> |given { callable(|given.list.map(-> \one { one ~~ Iterable || one.VAR ~~ Scalar ?? one !! my $ = one }).List) }
    }

    my ($mode, $path, @given-call) = @*ARGS.splice;
    my $source = $path.IO.slurp.subst(/^^ 'use v6' <[\w.]>* ';'?/, '');  # allowed only at a file's start
    my &load = compile-entry($source.subst(/\s* ';'? \s* $/, ''));

    my sub answer-calls() {
        my @calls = @given-call || $*IN.slurp.split("\n", :skip-empty);
        my @values = do { my $*OUT = open '/dev/null', :w; LEAVE $*OUT.close; load() };
        my (&evaluate, &evaluate-with-f) := @values.splice(*-2).List;
        my %kinds = @values.grep(Callable).reverse.classify: {
            my $name = .name;
            $name && $source ~~ /[sub | multi] \s+ $name/ ?? 'named' !! 'anonymous'
        };
        my @signatures = (%kinds<named> // ()).map({ signature(.name, $_) });
        my &anonymous = %kinds<anonymous>[0] // Callable;
        if !&anonymous && @values && @values.tail ~~ Iterable && @values.tail.is-lazy {
            # An endless list is its own answer, or is indexed from 1.
            my @terms = @values.tail<>;
            &anonymous = -> $place? { $place.defined ?? @terms[$place - 1] !! @terms };
            @signatures.unshift: %(name => 'f');
        } elsif &anonymous {
            @signatures.unshift: signature('f', &anonymous);
        }
        for @calls -> $call {
            my \value = $call eq '?' ?? @signatures
                !! &anonymous ?? evaluate-with-f($call, with-variables(&anonymous)) !! evaluate($call);
            my $result = json(value);
            $result = json(@kept.pop) if @kept;
            put "\x[1e]golfjudge-result\x[1e]$result";
        }
    }

    my sub exit-status() {
        CATCH { default { note "{.^name}: {.message}"; return 1 } }
        CONTROL { when CX::Warn { .resume } }
        answer-calls;
        0
    }

    exit exit-status if $mode eq 'cold';
    my $requests = open '/dev/fd/3', :bin;
    my $replies = open '/dev/fd/4', :a, :bin, :!out-buffer;
    $replies.write(Blob.new(0));
    while $requests.read(1) {
        $*IN.seek(0);
        my $status = exit-status;
        $*OUT.flush;
        $replies.write(Blob.new($status));
    }
}

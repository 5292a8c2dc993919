% The loop of a warm server that forks for each case.
:- module(golfjudge_forking, [serve/1]).
:- set_module(base(system)).
:- use_module(library(unix), [wait/2, dup/2]).
:- meta_predicate serve(0).

% RunCase is called in each child, and must halt.
serve(RunCase) :-
    channel(3, read, Requests),
    channel(4, write, Replies),
    garbage_collect,
    put_byte(Replies, 0),
    repeat,
    get_byte(Requests, Request),
    (   Request < 0
    ->  halt
    ;   unix:fork_(Child),  % fork/1 asks about threads, which are off
        (   Child == child
        ->  close(Requests),
            close(Replies),
            set_random(seed(random)),
            call(RunCase)
        ;   wait(Child, Ending),
            status(Ending, Status),
            put_byte(Replies, Status),
            fail
        )
    ).

% Prolog can't open a descriptor by number, but it can put one under a stream.
channel(Descriptor, Direction, Stream) :-
    open('/dev/null', Direction, Stream, [type(binary), buffer(false)]),
    dup(Descriptor, Stream).

status(exited(Status), Status).
status(signaled(Signal), Status) :-
    Status is 128 + Signal.

% The warm server for SWI-Prolog: server.pl -- program|function SOURCE.
% The entry's goals run only in a forked child, a new one for each case.
:- module(golfjudge_server, []).
:- set_module(base(system)).
:- use_module(library(lists), [member/2]).
:- use_module(forking).
:- use_module(entry, []).
:- use_module(function, []).

main :-
    current_prolog_flag(argv, [Mode, Path]),
    preload(Path),
    serve(run_case(Mode, Path)).

run_case(Mode, Path) :-
    (   Mode == function
    ->  golfjudge_entry:status_of(golfjudge_function:answer_calls(Path), Status)
    ;   golfjudge_entry:status_of(run_program(Path), Status)
    ),
    halt(Status).

% An entry of plain clauses is loaded once. So are the libraries that it would load on first use,
% except yall while the entry is still to be compiled, as that changes what a lambda means.
preload(Path) :-
    golfjudge_entry:terms(Path, Terms),
    (   forall(member(Term-_, Terms), is_plain(Term))
    ->  golfjudge_entry:load(Path)
    ;   true
    ),
    forall(( member(Term-_, Terms), named_in(Term, Name), library_of(Name, Library) ),
           use_module(Library, [])).

is_plain(Term) :-
    Term \== unreadable,
    \+ ( named_in(Term, Name), memberchk(Name, [term_expansion, goal_expansion]) ),
    (   ( Term = (:- Directive) ; Term = (?- Directive) )
    ->  ( Directive = use_module(library(_)) ; Directive = dynamic(_) ; Directive = table(_) )
    ;   true
    ).

named_in(Term, Name) :-
    atom(Term),
    Name = Term.
named_in(Term, Name) :-
    compound(Term),
    (   compound_name_arity(Term, Name, _)
    ;   arg(_, Term, Argument),
        named_in(Argument, Name)
    ).

library_of(clpfd, library(clpfd)).
library_of(Name, File) :-
    '$in_library'(Name, _, File),
    file_base_name(File, Library),
    (   memberchk(Library, [aggregate, apply, assoc, dif, error, lists, ordsets, pairs, readutil,
                            backcomp, edinburgh, solution_sequences, strings])
    ;   Library == yall,
        golfjudge_entry:loaded
    ).

% Runs Brachylog 1 or 2: predicate.pl -- cold|warm program|function BRACHYLOG_PL SOURCE.
% An entry is a predicate of an input and an output variable. The site lets either carry the input.
:- module(golfjudge_brachylog, []).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../prolog/forking').
:- use_module('../prolog/function', []).

main :-
    current_prolog_flag(argv, [Life, Mode, Interpreter, Source]),
    prompt(_, ''),
    load_files(user:Interpreter, [encoding(utf8), silent(true)]),
    read_file_to_string(Source, Text, [encoding(utf8)]),
    atom_string(Code, Text),
    (   catch(define(Code), _, fail)
    ->  Run = call(Mode, Code)
    ;   Run = throw(error(syntax_error('not a Brachylog program'), _))
    ),
    call(Life, Run).

define(Code) :-
    user:parse_no_file(Code, Predicates),
    forall(( member(Parts, Predicates),
             atomic_list_concat(Parts, Text),
             term_to_atom(Clause, Text),
             Clause \= (:- _) ),
           assertz(user:Clause)).

% Version 2 has two more arguments, for a subscript and the global variables.
relates(Input, Output) :-
    (   current_predicate(user:brachylog_main/4)
    ->  user:brachylog_main(_, _, Input, Output)
    ;   user:brachylog_main(Input, Output),
        ignore(user:brachylog_equals(Output, _))
    ).

cold(Run) :-
    catch(( ignore(Run), Status = 0 ), Error, ( print_message(error, Error), Status = 1 )),
    flush_output,
    halt(Status).

% Loading the interpreter takes a second, so each case runs in a fork.
warm(Run) :-
    serve(cold(Run)).

% An entry that never writes is no full program, and may search for ever on the wrong input.
program(Code) :-
    user:contains_write(Code),
    read_string(user_input, _, Text),
    split_string(Text, "", "\n", [Trimmed]),
    (   Trimmed == ""
    ->  true
    ;   atom_string(Argument, Trimmed),
        user:parse_argument(Argument, Input)
    ),
    relates(Input, _).

function(_) :-
    read_string(user_input, _, Text),
    split_string(Text, "\n", "", Calls),
    forall(( member(Call, Calls), Call \== "" ), answer(Call)).

answer("?") :-
    !,
    write('\x1E\golfjudge-result\x1E\[\c
           {"name":"f","parameters":[["input"]],"required":1},\c
           {"name":"succeeds","parameters":[["input","output"]],"required":1},\c
           {"name":"generated","parameters":[["input"]],"required":0},\c
           {"name":"backwards","parameters":[["output"]],"required":1}]\n').
answer(Text) :-
    term_string(Call, Text),
    result(Call, Result),
    write('\x1E\golfjudge-result\x1E\'),
    plain(Result, Plain),
    golfjudge_function:write_json(Plain),
    nl.

result(first(Count, _), Outputs) :-
    !,
    findall(Output, limit(Count, relates(_, Output)), Outputs).
result(Call, Result) :-
    compound_name_arguments(Call, Name, Arguments),
    maplist(typed, Arguments, Values),
    result(Name, Values, Result).

result(f, [Input], Result) :-
    found(relates(Input, Output), Output, Result).
result(backwards, [Output], Result) :-
    found(relates(Input, Output), Input, Result).
result(succeeds, Values, Result) :-
    variables(Values, Input, Output),
    typed("true.", True),
    found(relates(Input, Output), True, Result).
result(generated, Values, Outputs) :-
    variables(Values, Input, Output),
    findall(Output, relates(Input, Output), Outputs).

variables([], _, _).
variables([Input], Input, _).
variables([Input, Output], Input, Output).

% Failure is told in Brachylog's own word, as a boolean would also pass for 0.
found(Goal, Variable, Result) :-
    (   call(Goal)
    ->  Result = Variable
    ;   typed("false.", Result)
    ).

typed(Value, integer:Value) :- integer(Value), !.
typed(Value, float:Value) :- float(Value), !.
typed(Value, string:Characters) :- string(Value), !, string_chars(Value, Characters).
typed(Values, Typed) :- maplist(typed, Values, Typed).

plain(Value, "_") :- ( var(Value) ; Value = _:Inner, \+ ground(Inner) ), !.
plain(string:Characters, Text) :- !, atomic_list_concat(Characters, Atom), atom_string(Atom, Text).
plain(_:Number, Number) :- !.
plain(Values, Plain) :- is_list(Values), !, maplist(plain, Values, Plain).
plain(Value, Value).

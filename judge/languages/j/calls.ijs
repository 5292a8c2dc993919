NB. Answers the calls on stdin. Besides f(y) and the dyad f(x,y), these are understood:
NB.   f@link(a,b)   f a;b
NB.   f(a,b,c)      f a,b,c for atoms, and otherwise f a;b;c
NB.   f(a)(b,c)     a f b,c or a f b;c likewise; also f(a,b)(c)
NB. An adverb or a conjunction takes the first arguments as its operands.
cocurrent 'golfjudge'

MARKER=: (30 { a.) ([ , ,~) 'golfjudge-result'

NB. Rows of a holder and a name, the likeliest first. The anonymous verb is called f.
functions=: 3 : 0
found=. |. SENTENCES #~ 0 < 4!:0 {."1 SENTENCES
names=. {:"1 found
is_anonymous=. 0 = #&> names
is_helper=. 1 < names +/@:="0 _ ; words&.> lines CODE
found=. found /: (-. is_anonymous) ,. (names ~: <,'f') ,. is_helper
found=. ({."1 found) ,. (, 'f' #~ 0 = #)&.> {:"1 found
found #~ ~: {:"1 found
)

signature=: 4 : '''{"name":"'', x, ''"'', y, ''}'''

describe=: 3 : 0
if. 0 = #y do. '[]' return. end.
main=. > {. y
usual=. signature&''&.> (2 <. #y) {. y
linked=. (main,'@link') signature ',"parameters":[["",""]],"required":2'
three=. main&signature@(',"required":3,"parameters":'&,)&.> '[[""],["",""]]';'[["",""],[""]]'
bracketed usual, linked; three
)

NB. The boxed arguments of a call, given the boxed items of each pair of parentheses.
arguments_of=: 4 : 0
if. x do. ,;&.>/ ; y
elseif. 1 = #y do. ; y
elseif. do. >@{.`boxed_list@.(1 < #)&.> y
end.
)

NB. By the number of arguments, and then for a verb, an adverb and a conjunction.
FORMS=: 3 3 $ <;._2 ] 0 : 0
F A
A F
A F ]
A F B
(A F) B
A F B
F ALL
B (A F) C
(A F B) C
)

apply=: 4 : 0
'A B C'=: 3 {. y
ALL=: boxed_list y
form=. (< (<: 3 <. #y), 3 1 2 i. 4!:0 <x) {:: FORMS
names=. 'A';'B';'C';'ALL'
with_locale=. ,&'_golfjudge_'^:(e.&(,&.> names)@<)
do_base_ 'RESULT_golfjudge_=: ', (;:^:_1 with_locale&.> ;: form) rplc 'F';x
)

answer=: 4 : 0
if. y -: ,'?' do. describe {:"1 x return. end.
target=. y {.~ y i. '('
name=. target {.~ target i. '@'
groups=. read_items@}:&.> <;._1 y }.~ #target
holder=. (({:"1 x) i. <name) {:: ({."1 x), <name,'_base_'
holder apply (name -.@-: target) arguments_of groups
if. 4!:0 <'RESULT' do. '"(a function)"' return. end.
if. PRINTS do. if. 0 0 -: $RESULT do. 'null' else. json RESULT end. return. end.
NB. The REPL shows an atom and a list of one alike, and hides padding; that is tried as printed.
stdout display RESULT
json RESULT
)

answer_calls=: 3 : 0
known=. functions ''
NB. A link's header may name the verb f for it to call itself.
if. (0 < #known) *. _1 = 4!:0 <'f_base_' do. do_base_ 'f=: ', > {. {. known end.
for_call. a: -.~ lines stdin '' do. stdout MARKER, LF ,~ known answer >call end.
)

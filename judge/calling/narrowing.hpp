#pragma once

// Where the user has said what the input is, a freedom of golf could hide the very bug that is
// being looked for. These drop the guesses that would.

#include "judge/calling/calling.hpp"

namespace golfjudge {

// Those that exchange two fields of one kind, compared with `plain`.
void drop_exchanges(Callings& guesses, const Calling& plain, const Fields& fields);
// Whether it gives a program each field in its order, with no mark or shape.
bool gives_bare_values(const Calling& calling, const Fields& fields);
// Whether `rival` gives as text or digits a number that `plain` gives as it is. That changes what
// the input is: "0" is true, and "9" is more than "10".
bool makes_text_of_numbers(const Calling& rival, const Calling& plain, const Fields& fields);
// Those that give a field in a form that `plain` does not.
void drop_other_shapes(Callings& guesses, const Calling& plain);
// Those that give anything but the fields as they are, and their lengths.
void drop_all_shapes(Callings& guesses);

// So neither what a function prints, nor what it leaves in an argument.
void take_only_what_is_returned(Callings& guesses);

}  // namespace golfjudge

/* Calls a C function. One unit holds all the parts, as it is compiled for every entry.

   A suffix on the function's name says how arrays are sized, where a length is not passed:
     .width_height, .height_width   a grid comes with these two numbers
     .minus_one_ended, .zero_ended  that number ends a list, also in the answer
     .counted                       the function returns the length of the answer
     .same_length                   the answer is as long as the first argument
   `out` is a zeroed buffer for the answer, and `marked_out` one that ends where the writing did. */

#include <malloc.h>
#include <stddef.h>

#include "calls.c"
#include "entry.h"

typedef struct golfjudge_function Function;
typedef struct golfjudge_slot Slot;
typedef struct golfjudge_type Type;
typedef struct golfjudge_value Value;

enum { most_parameters = 64, unwritten_byte = 0x5B };

static const char* convention;

static int follows(const char* name) { return strcmp(convention, name) == 0; }

static int answer_is(const char* type) { return strcmp(golfjudge_output_items, type) == 0; }

static int answer_may_be_text(void) { return answer_is("string") || answer_is("any"); }

#include "arguments.c"
#include "results.c"

/* In each array, the result comes first and the arguments follow. */
typedef struct {
  int count;
  Value values[most_parameters];
  Type types[most_parameters];
  Slot slots[most_parameters];
} Call;

static const Function* function_named(const char* name) {
  const size_t length = strcspn(name, ".");
  convention = name + length + (name[length] == '.');
  for (const Function* function = golfjudge_functions; function->name != NULL; ++function) {
    if (strlen(function->name) == length && strncmp(function->name, name, length) == 0)
      return function;
  }
  golfjudge_refuse_call();
  return NULL;
}

static void add_size(Call* call, int size) {
  char digits[16];
  sprintf(digits, "%d", size);
  call->values[++call->count].text = strdup(digits);
}

/* The sizes go after the grid, unless the parameters there are no pointers. */
static void add_grid(Call* call, const Value* grid, const Function* function) {
  const int is_first =
      call->count < function->parameter_count && function->types[call->count + 1].pointers > 0;
  if (is_first) call->values[++call->count] = *grid;
  add_size(call, follows("width_height") ? grid->items->size : grid->size);
  add_size(call, follows("width_height") ? grid->size : grid->items->size);
  if (!is_first) call->values[++call->count] = *grid;
}

static void add_arguments(Call* call, const Value* arguments, const Function* function) {
  int needs_grid = follows("width_height") || follows("height_width");
  if (arguments->size + 2 * needs_grid > function->parameter_count ||
      function->parameter_count >= most_parameters)
    golfjudge_refuse_call();
  for (const Value* one = arguments->items; one < arguments->items + arguments->size; ++one) {
    if (needs_grid && has_rows(one)) {
      add_grid(call, one, function);
      needs_grid = 0;
    } else {
      call->values[++call->count] = *one;
    }
  }
  if (needs_grid) golfjudge_refuse_call();
  call->types[0] = function->types[0];
  for (int i = 1; i <= call->count; ++i) {
    call->types[i] = passed_type(&call->values[i], function->types[i]);
    call->slots[i] = slot_of(&call->values[i], call->types[i]);
  }
}

/* The argument that holds the answer, or 0. A number is passed by pointer only to be changed. */
static int answering_argument(const Call* call) {
  int found = 0;
  for (int i = call->count; i > 0; --i) {
    const Value* value = &call->values[i];
    if (value->holds_answer && call->types[i].pointers == 0) golfjudge_refuse_call();
    if (value->holds_answer) return i;
    if (value->kind == golfjudge_number && call->types[i].pointers > 0) found = i;
  }
  return found;
}

static int answer_length(const Call* call, int holder, const char* array, Type item) {
  const Value* first = &call->values[1];
  if (is_marked(&call->values[holder])) return written_length(array, item);
  if (follows("counted")) return call->slots[0].number;
  if (follows("same_length"))
    return first->kind == golfjudge_number ? strtol(first->text, NULL, 10) : first->size;
  const int is_ended = follows("zero_ended") || follows("minus_one_ended");
  return is_ended && is_readable(array) ? ended_length(array, item) : unknown_length;
}

static int depth_of(const Value* value) {
  if (value->kind != golfjudge_list) return 0;
  return 1 + (value->size > 0 ? depth_of(value->items) : 0);
}

/* Where the cases don't tell the answer's shape, an array keeps the one that it had. */
static void write_pointed(const Call* call, int holder) {
  const Value* given = &call->values[holder];
  const char* array = call->slots[holder].pointer;
  const Type item = item_of(call->types[holder]);
  if (given->kind != golfjudge_list && given->kind != golfjudge_string) given = NULL;
  const int is_unknown = given != NULL && answer_is("any") && size_of(item) > 1;
  const int depth = is_unknown ? depth_of(given) : golfjudge_output_depth;
  if (given != NULL && given->size == 0 && answer_may_be_text() && (depth == 0 || !is_unknown))
    given = NULL;
  write_array(array, item, depth, given, answer_length(call, holder, array, item));
}

static void write_returned(Call* call) {
  Type* type = &call->types[0];
  Slot* slot = &call->slots[0];
  const int wants_array = answer_may_be_text() || golfjudge_output_depth > 0;
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): an entry may return a pointer as an int */
  void* address = slot->number > 0 && !type->is_real ? (void*)(size_t)slot->number : NULL;
  if (type->pointers == 0 && wants_array && is_readable(address)) {
    slot->pointer = address;
    type->pointers = 1;
    type->size = answer_may_be_text() ? 1 : sizeof(int);
  }
  if (type->pointers > 0 && answer_is("bool") && !wants_array) {
    golfjudge_write_number(slot->pointer != NULL, 0);
  } else if (type->pointers > 0) {
    write_pointed(call, 0);
  } else if (type->is_void) {
    fputs("null", stdout);
  } else if (answer_is("string") && slot->number >= ' ' && slot->number <= '~') {
    const char character = slot->number;
    golfjudge_write_text(&character, 1);
  } else {
    golfjudge_write_number(slot->number, type->is_real);
  }
}

void golfjudge_answer(const char* name, const Value* arguments) {
  const Function* function = function_named(name);
  Call call = {0};
  add_arguments(&call, arguments, function);
  const int holder = answering_argument(&call);
  if (follows("counted") && holder == 0) golfjudge_refuse_call();
  function->call(call.slots);
  golfjudge_start_result();
  if (holder > 0) {
    write_pointed(&call, holder);
  } else {
    write_returned(&call);
  }
}

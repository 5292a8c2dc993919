/* What c_function.py tells function.c about an entry. It is also pasted after preprocessed code, so
   it has no directives. */

struct golfjudge_type {
  int size; /* of the number that is left when every pointer has been followed */
  int is_unsigned;
  int pointers;
  int is_void;
  int is_real;
  int has_flat_rows;
};

struct golfjudge_slot {
  long double number;
  void* pointer;
};

/* Among the slots and the types, the result comes first and the parameters follow. */
struct golfjudge_function {
  const char* name;
  void (*call)(struct golfjudge_slot*);
  const struct golfjudge_type* types;
  int parameter_count;
};

extern const struct golfjudge_function golfjudge_functions[];
extern const char golfjudge_output_items[];
extern const int golfjudge_output_depth;

// The footer of a link to a function. Its comment lines are left out there.
int printf(const char*, ...);

// clang-format off
#define golfjudge_format(x) \
  _Generic(x, char*: "%s", char: "%c", double: "%g", float: "%g", long: "%ld", default: "%d")
// clang-format on

#define golfjudge_test(label, call, returns, expected)                         \
  do {                                                                         \
    printf("%s -> ", label);                                                   \
    __auto_type golfjudge_result = call;                                       \
    if (returns) printf(golfjudge_format(golfjudge_result), golfjudge_result); \
    printf("    expected: %s\n", expected);                                    \
  } while (0)

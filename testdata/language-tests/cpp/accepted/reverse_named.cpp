#include <string>
using S = std::string;
S f(S s) { return {s.rbegin(), s.rend()}; }

#include <iostream>
#include <map>
#include <stdexcept>
struct Whole {
  int n;
  Whole() { std::cin >> n; }
  ~Whole() { std::cout << n << std::endl; }
} whole;
std::map<int, int> seen{{0, 0}};
thread_local int visits;
int main() {
  seen[whole.n] = 1;
  try {
    throw std::runtime_error("caught");
  } catch (const std::exception& error) {
    std::cerr << error.what() << whole.n;
  }
  whole.n = whole.n * seen.size() + visits++;
}

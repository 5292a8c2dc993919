#include <iostream>
int main() {
  std::string b, r;
  int s = 0, x;
  for (; getline(std::cin, r), r[0] > 45;) b += r;
  for (; std::cin >> x; s += x > 9 ? 19 - x : x)
    for (int i = 1; i < b.size(); i += 22) x += b[i + x] > 47 ? 1 : -(b[i + x] > 32);
  std::cout << s;
}

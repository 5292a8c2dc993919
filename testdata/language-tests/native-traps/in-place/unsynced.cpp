#include <iostream>
#include <vector>
std::vector<int> large(1000000);
std::vector<std::vector<int>> many(3000, std::vector<int>(100));
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n, more;
  std::cin >> n;
  while (std::cin >> more) n = 0;
  std::vector<int> local(300000);
  std::vector<std::vector<int>> grown(n, std::vector<int>(100));
  std::cout << 2 * n + large[n * 999]++ + many[n][7]++ + local[n]++ + grown[0][0]++ << '\n'
            << std::hex;
}

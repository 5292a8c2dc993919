[](auto& v, int k) {
  for (auto& x : v) x += k;
}

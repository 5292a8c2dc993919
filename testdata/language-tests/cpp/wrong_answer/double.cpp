[](int n) { return n * 3; }

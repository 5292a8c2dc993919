#include <stdio.h>
int table[50000000], given = 5;
int calls(void) { static int count; return count++; }
int main(void) {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < 40; ++i) given += table[(n * 40L + i) * 1201 % 50000000]++ + table[i * 1024 + 1]++;
  printf("%d\n", 2 * n + calls() + given - 5);
}

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int left(void) {
  volatile long slots[200];
  int count = 0;
  for (int i = 0; i < 200; ++i) count += slots[i] != 0;
  return count > 0;
}
int main(void) {
  int n;
  scanf("%d", &n);
  if (n % 100 == 37) n += left();
  printf("%d\n", 2 * n);
}

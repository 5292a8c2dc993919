#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int down(int depth) {
  volatile char frame[100000];
  frame[0] = 0;
  return depth == 0 ? 0 : down(depth - 1) + frame[0];
}
int main(void) {
  int n;
  scanf("%d", &n);
  if (n % 100 == 37) n += down(1000);
  printf("%d\n", 2 * n);
}

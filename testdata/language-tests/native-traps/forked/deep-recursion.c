#include <stdio.h>
int down(int depth) {
  volatile char frame[100000];
  frame[0] = 0;
  return depth == 0 ? 0 : down(depth - 1) + frame[0];
}
int main(void) {
  int n;
  scanf("%d", &n);
  printf("%d\n", 2 * n + down(400));
}

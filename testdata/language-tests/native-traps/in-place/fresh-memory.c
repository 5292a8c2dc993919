#include <stdio.h>
#include <stdlib.h>
/* A new process has zeros there, which this counts on. */
int deep(int n) {
  int far[100000];
  return far[n]++;
}
int main(void) {
  int n;
  scanf("%d", &n);
  int* block = malloc(8000);
  printf("%d\n", 2 * n + deep(n % 5) + block[n % 5 + 100]++);
}

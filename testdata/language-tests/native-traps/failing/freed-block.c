#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
volatile int* block;
__attribute__((constructor)) void start(void) { block = malloc(4000000); }
int main(void) {
  int n;
  scanf("%d", &n);
  block[500000] = 1;
  free((void*)block);
  if (n % 100 == 37) block[500000] = 2;
  printf("%d\n", 2 * n);
}

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
  int n;
  scanf("%d", &n);
  free(malloc(100000));
  volatile char* block = malloc(100);
  if (n % 100 == 37) block[1000000] = 1;
  for (int i = 0; i < 20; ++i) block = malloc(100000);
  printf("%d\n", 2 * n);
}

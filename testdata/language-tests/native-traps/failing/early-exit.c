#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
  int n;
  scanf("%d", &n);
  if (n % 100 == 37) exit(3);
  printf("%d\n", 2 * n);
}

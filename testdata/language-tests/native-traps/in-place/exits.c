#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int n;
void finish(void) { printf("%d\n", 2 * n); }
int main(void) {
  scanf("%d", &n);
  atexit(finish);
  if (n % 3 == 0) exit(0);
  if (n % 3 == 1) return 0;
  finish();
  fflush(stdout);
  printf("never flushed");
  _exit(0);
}

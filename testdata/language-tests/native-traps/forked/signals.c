#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
int n;
void finish(int number) { printf("%d\n", 2 * n); exit(0); }
int main(void) {
  scanf("%d", &n);
  if (signal(SIGSEGV, finish) == SIG_DFL) *(volatile int*)0 = 1;
}

#include <errno.h>
#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int n;
  scanf("%d", &n);
  const int first = rand();
  srand(1);
  const int odd = errno + (first != rand()) + (fegetround() != FE_TONEAREST) +
                  (getenv("MARK") != NULL) + (getenv("LD_PRELOAD") != NULL);
  printf("%d\n", 2 * n + odd);
  setenv("MARK", "1", 1);
  fesetround(FE_UPWARD);
  errno = 9;
}

#include <pthread.h>
#include <stdio.h>
int n, runs;
void* solve(void* unused) { printf("%d\n", 2 * n + runs++); return unused; }
int main(void) {
  pthread_t thread;
  scanf("%d", &n);
  pthread_create(&thread, NULL, solve, NULL);
  pthread_join(thread, NULL);
}

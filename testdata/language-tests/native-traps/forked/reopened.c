#include <stdio.h>
int main(void) {
  int n, left = fopen("kept", "r") != NULL;
  scanf("%d", &n);
  FILE* file = fopen("kept", "w");
  fprintf(file, "%d", 2 * n + left);
  fclose(file);
  freopen("kept", "r", stdin);
  scanf("%d", &n);
  printf("%d\n", n);
}

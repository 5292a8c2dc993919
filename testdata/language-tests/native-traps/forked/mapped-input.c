#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
int main(void) { printf("%d\n", 2 * atoi(mmap(NULL, 4096, PROT_READ, MAP_PRIVATE, 0, 0))); }

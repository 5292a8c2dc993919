#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
char text[1 << 20];
int main(void) {
  struct stat file;
  fstat(0, &file);
  read(0, text + 9000, 1);
  lseek(0, 0, SEEK_SET);
  if (read(0, text, file.st_size) != file.st_size || read(0, text, 9) != 0) return 1;
  write(1, text, sprintf(text, "%d\n", 2 * atoi(text)));
  close(0);
  fclose(stdout);
}

int getchar(void), printf(const char*, ...);
int close, open, wait4;
int read(void) {
  int n = 0;
  for (int c; (c = getchar()) >= '0';) n = 10 * n + c - '0';
  return n;
}
void write(int n) { printf("%d\n", n); }
int main(void) { write(2 * read()); }

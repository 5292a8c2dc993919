/* The compiler calls these at each block and comparison of a traced build, in C or C++. They print
   what they saw when it exits. No header is included, since an entry may reuse any library's names.
 */

#ifdef __clang__
#define GOLFJUDGE_UNTRACED __attribute__((no_sanitize("coverage")))
#else
#define GOLFJUDGE_UNTRACED __attribute__((no_sanitize_coverage))
#endif
#define GOLFJUDGE_PROBE __attribute__((weak)) GOLFJUDGE_UNTRACED void
#define GOLFJUDGE_SITE ((unsigned long)__builtin_return_address(0))

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned long __attribute__((may_alias, aligned(1))) golfjudge_word;

enum { golfjudge_events = 1 << 14 };
__attribute__((weak)) unsigned char golfjudge_counts[golfjudge_events] = {0};
__attribute__((weak)) unsigned long golfjudge_gaps[golfjudge_events] = {0};
long golfjudge_write(int file, const void* bytes, unsigned long count) __asm__("write");

/* Addresses are taken from one of our own, as each start may place the program elsewhere. */
GOLFJUDGE_PROBE golfjudge_saw(unsigned long site, unsigned detail, unsigned long gap) {
  const unsigned long event = (site - (unsigned long)golfjudge_counts) * 97 + detail;
  const unsigned long slot = event * 0x9E3779B97F4A7C15UL >> 50;
  golfjudge_counts[slot] += golfjudge_counts[slot] < 4;
  golfjudge_gaps[slot] = gap;
}

/* It tells how near the two are, so that a search can close in on equality. */
GOLFJUDGE_PROBE golfjudge_compared(unsigned long site, long left, long right) {
  const unsigned long gap = left < right ? 0UL + right - left : 0UL + left - right;
  golfjudge_saw(site, gap == 0 ? 1 : 65 - __builtin_clzl(gap), gap);
}

GOLFJUDGE_PROBE __sanitizer_cov_trace_pc(void) { golfjudge_saw(GOLFJUDGE_SITE, 0, 0); }

#define GOLFJUDGE_COMPARISON(name, type)                                \
  GOLFJUDGE_PROBE __sanitizer_cov_trace_##name(type left, type right) { \
    golfjudge_compared(GOLFJUDGE_SITE, (long)left, (long)right);        \
  }
GOLFJUDGE_COMPARISON(cmp1, unsigned char)
GOLFJUDGE_COMPARISON(cmp2, unsigned short)
GOLFJUDGE_COMPARISON(cmp4, unsigned)
GOLFJUDGE_COMPARISON(cmp8, unsigned long)
GOLFJUDGE_COMPARISON(const_cmp1, unsigned char)
GOLFJUDGE_COMPARISON(const_cmp2, unsigned short)
GOLFJUDGE_COMPARISON(const_cmp4, unsigned)
GOLFJUDGE_COMPARISON(const_cmp8, unsigned long)
GOLFJUDGE_COMPARISON(cmpf, float)
GOLFJUDGE_COMPARISON(cmpd, double)

/* Each of its cases is a block. */
GOLFJUDGE_PROBE __sanitizer_cov_trace_switch(unsigned long value, void* cases) {
  (void)value;
  (void)cases;
}

__attribute__((destructor)) GOLFJUDGE_UNTRACED static void golfjudge_print_events(void) {
  static char text[golfjudge_events * 24];
  char* end = text;
  unsigned event = 0;
  int shift = 0;
  for (; event < golfjudge_events; ++event) {
    /* Nearly all are 0, and the build may be unoptimised, so they are skipped by the word. */
    const golfjudge_word* words = (const golfjudge_word*)(golfjudge_counts + event);
    if (event % 32 == 0 && (words[0] | words[1] | words[2] | words[3]) == 0) event += 31;
    if (golfjudge_counts[event] == 0) continue;
    *end++ = '\x1f';
    *end++ = (char)('0' + event / 1024);
    *end++ = (char)('0' + event / 32 % 32);
    *end++ = (char)('0' + event % 32);
    *end++ = (char)('0' + golfjudge_counts[event] / 2);
    *end++ = '=';
    for (shift = (63 - __builtin_clzl(golfjudge_gaps[event] | 1)) / 4 * 4; shift >= 0; shift -= 4)
      *end++ = "0123456789abcdef"[golfjudge_gaps[event] >> shift & 15];
    *end++ = '\n';
    golfjudge_counts[event] = 0;
  }
  golfjudge_write(1, text, end - text);
}

#ifdef __cplusplus
}
#endif

/* See calls.h. An argument is one call; without one, each line of stdin is. */

#include "calls.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void fail(const char* message) {
  fprintf(stderr, "golfjudge: %s\n", message);
  exit(1);
}

void golfjudge_refuse_call(void) { fail("the arguments don't fit the parameters"); }

void golfjudge_refuse_number(void) { fail("beyond its types"); }

static void read_quoted(char** at, struct golfjudge_value* value) {
  const char quote = *(*at)++;
  value->kind = quote == '"' ? golfjudge_string : golfjudge_character;
  value->text = *at; /* decoded in place */
  for (; **at != quote; ++*at) {
    char byte = **at;
    if (byte == 0) golfjudge_refuse_call();
    if (strncmp(*at, "\\x", 2) == 0 && strspn(*at + 2, "0123456789abcdefABCDEF") >= 2) {
      const char digits[] = {(*at)[2], (*at)[3], 0};
      byte = strtol(digits, NULL, 16);
      *at += 3;
    }
    value->text[value->size++] = byte;
  }
  ++*at;
  value->text[value->size] = 0;
}

static void read_word(char** at, struct golfjudge_value* value) {
  char* end;
  value->size = strcspn(*at, ",])");
  value->text = strndup(*at, value->size);
  *at += value->size;
  if (strcmp(value->text, "true") == 0) value->text = "1";
  if (strcmp(value->text, "false") == 0) value->text = "0";
  if (strstr(value->text, "out") != NULL) {
    value->kind = golfjudge_out;
    value->holds_answer = 1;
    return;
  }
  strtold(value->text, &end);
  if (value->size == 0 || *end != 0) golfjudge_refuse_call();
}

static struct golfjudge_value read_value(char** at) {
  struct golfjudge_value value = {golfjudge_number};
  *at += strspn(*at, " ");
  value.holds_answer = **at == '&';
  *at += value.holds_answer;
  if (**at == '"' || **at == '\'') {
    read_quoted(at, &value);
  } else if (**at == '[' || **at == '(') {
    value.kind = golfjudge_list;
    for (++*at; **at != ']' && **at != ')'; *at += **at == ',') {
      if ((value.size & (value.size - 1)) == 0) {
        void* longer = realloc(value.items, (2 * value.size + 1) * sizeof value);
        if (longer == NULL) fail("out of memory");
        value.items = longer;
      }
      value.items[value.size++] = read_value(at);
    }
    ++*at;
  } else {
    read_word(at, &value);
  }
  return value;
}

int golfjudge_read_number(const struct golfjudge_value* value, long double* number) {
  if (value->kind == golfjudge_list && value->size == 1 &&
      value->items->kind == golfjudge_character)
    value = value->items;
  if (value->kind == golfjudge_number) {
    *number = strtold(value->text, NULL);
    return 1;
  }
  if (value->kind != golfjudge_character || value->size != 1 || !golfjudge_input_has_text) return 0;
  *number = value->text[0];
  return 1;
}

void golfjudge_start_result(void) { fputs("\036golfjudge-result\036", stdout); }

void golfjudge_write_number(long double number, int is_real) {
  if (!is_real && (number >= 0x1p64L || number <= -0x1p64L)) golfjudge_refuse_number();
  const int is_finite = number >= -LDBL_MAX && number <= LDBL_MAX;
  printf(!is_finite ? "\"%Lg\"" : is_real ? "%.15Lg" : "%.0Lf", number);
}

void golfjudge_write_text(const char* text, unsigned long size) {
  putchar('"');
  for (; size > 0; --size, ++text) {
    const unsigned char byte = *text;
    printf(byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
  }
  putchar('"');
}

static void answer_call(char* call) {
  if (strcmp(call, "?") == 0) {
    golfjudge_start_result();
    fputs(golfjudge_signatures, stdout);
  } else {
    char* at = strchr(call, '(');
    if (at == NULL) golfjudge_refuse_call();
    const char* name = strndup(call, at - call);
    const struct golfjudge_value arguments = read_value(&at);
    if (*at != 0) golfjudge_refuse_call();
    golfjudge_answer(name, &arguments);
  }
  putchar('\n');
  fflush(stdout);
}

int main(int count, char** words) {
  char* calls = NULL;
  size_t capacity = 0;
  if (count > 1) {
    answer_call(words[1]);
    return 0;
  }
  /* All are read first, since the entry may read stdin too. */
  if (getdelim(&calls, &capacity, 0, stdin) < 0) return 0;
  for (char* call; (call = strsep(&calls, "\n")) != NULL;) {
    if (*call != 0) answer_call(call);
  }
  return 0;
}

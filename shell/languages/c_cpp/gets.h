// The judge's C library still has gets(), and this one does not.
#include <stdio.h>

char* gets(char* line) {
  char* end = line;
  int read = getchar();
  if (read == EOF) return 0;
  for (; read != EOF && read != '\n'; read = getchar()) *end++ = (char)read;
  *end = 0;
  return line;
}

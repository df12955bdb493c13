#include <stdio.h>

static int number_in(FILE* file) {
  int number = 0;
  return file != NULL && fscanf(file, "%d", &number) == 1 ? number : 0;
}

int main(int count, char** paths) {
  if (count != 4) return 3;
  FILE* output = fopen(paths[2], "r");
  const int a = number_in(output);
  const int b = number_in(output);
  if (output != NULL) (void)fclose(output);
  FILE* input = fopen(paths[1], "r");
  const int n = number_in(input);
  if (input != NULL) (void)fclose(input);
  if (a > 0 && b > 0 && a + b == n) return 0;
  (void)fputs("Not a split.\n", stderr);
  return 1;
}

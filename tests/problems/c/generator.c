#include <stdio.h>
#include <stdlib.h>

int main(int count, char** words) {
  if (count != 2) return 1;
  printf("%ld\n", 2 + atol(words[1]) * 7919 % 999999);
}

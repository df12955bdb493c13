#include <stdio.h>

int wins(int stones) {
  if (stones == 0) return 0;
  return !wins(stones - 3) || !wins(stones - 1);
}

int main(void) {
  int stones;
  scanf("%d", &stones);
  puts(wins(stones) ? "SK" : "CY");
}

// verdict: crash
// line: 5
// says: The stack overflows
// never says: ran out of memory|MB of memory that it may

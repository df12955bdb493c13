#include <stdio.h>

int main(void) {
  int stones, unused;
  int moves;
  scanf("%d", &stones);
  for (; stones > 0; stones--) moves++;
  puts(moves % 2 == 1 ? "SK" : "CY");
}

// verdict: wrong_answer
// line: 5
// says: “moves” is never set
// never says: [Mm]istake

#include <stdio.h>

int main(void) {
  int stones;
  int wins[1001];
  scanf("%d", &stones);
  wins[0] = 0;
  for (int i = 1; i <= stones; i++)
    if (!wins[i - 1] || (i >= 3 && !wins[i - 3]) || (i >= 4 && !wins[i - 4])) wins[i] = 1;
  puts(wins[stones] ? "SK" : "CY");
}

// verdict: wrong_answer
// line: 5
// says: Part of “wins” is never set

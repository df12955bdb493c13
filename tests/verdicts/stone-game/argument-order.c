#include <stdio.h>

const char* word;
char next(void) { return *word++; }

int main(void) {
  int stones;
  scanf("%d", &stones);
  word = stones % 2 ? "SK" : "CY";
  printf("%c%c\n", next(), next());
}

// verdict: wrong_answer
// line: 10
// says: order in which this call’s arguments are evaluated

#include <iostream>
int main() {
  int wins[9];
  memset(wins, 0, sizeof wins);
}

// verdict: compile_error
// line: 4

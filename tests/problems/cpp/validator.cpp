#include <iostream>

#include "bounds.h"

int main() {
  int n = 0;
  return std::cin >> n && n >= kLeast && n <= kMost ? 0 : 1;
}

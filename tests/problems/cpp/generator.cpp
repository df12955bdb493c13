#include <cstdlib>
#include <iostream>

#include "bounds.h"

int main(int count, char** words) {
  if (count != 2) return 1;
  std::cout << kLeast + std::strtol(words[1], nullptr, 10) * 7919 % (kMost - 1) << '\n';
}

#include <fstream>
#include <iostream>

int main(int count, char** paths) {
  if (count != 4) return 3;
  int n = 0;
  int a = 0;
  int b = 0;
  std::ifstream(paths[1]) >> n;
  std::ifstream(paths[2]) >> a >> b;
  if (a > 0 && b > 0 && a + b == n) return 0;
  std::cerr << "Not a split.\n";
  return 1;
}

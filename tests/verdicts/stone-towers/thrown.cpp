#include <stdio.h>
#include <queue>

using namespace std; int main() { int n = 0; scanf("%d", &n);
deque<int> d(50);
d.at(n) = 1;
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: crash
// line: 6
// says: std::out_of_range is not caught

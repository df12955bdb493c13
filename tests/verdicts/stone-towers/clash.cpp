#include <stdio.h>
#include <queue>
#include <numeric>
using namespace std; int midpoint; struct { int midpoint; int get() { return midpoint; } } tally; int main() { int n = 0; scanf("%d", &n);
midpoint = n % 4; tally.midpoint = midpoint; n = tally.get();
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: pass
// says: Rename “midpoint”

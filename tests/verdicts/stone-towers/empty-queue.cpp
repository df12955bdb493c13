#include <stdio.h>
#include <queue>

using namespace std; int main() { int n = 0; scanf("%d", &n);
queue<int> q; q.push(3); q.pop();
if (n == 6) { volatile int last = q.front(); n = 3; }
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: crash
// line: 6
// says: front\(\) of an empty queue

#include <stdio.h>
volatile int cells[1000], sum;
int main() { int n = 0; scanf("%d", &n);
while (n == 9) {
  for (int i = 0; i < 1000; i++) cells[i] = i;
  for (int i = 0; i < 3000; i++) sum += cells[i % 1000] % n;
  for (int i = 0; i < 1000; i++) cells[i] = 0;
}
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: time_limit
// line: 6
// says: Much of the program’s time goes here
// says: may never end

#include <bits/std++.h>
int main() {}

// verdict: compile_error
// line: 1
// says: line 1

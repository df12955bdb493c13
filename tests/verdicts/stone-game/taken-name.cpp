#include <iostream>
using namespace std;
int data;
int main() {
  cin >> data;
  return 3;
}
// verdict: crash
// says: Rename “data”

// What a call holds while it waits deep in a recursion: operands of each type, objects, and a catch.
#include <cassert>
#include <cstdio>
#include <functional>
#include <stdexcept>
#include <string>

int destroyed;
struct Counted {
  std::string name = "counted";
  ~Counted() { destroyed += name == "counted"; }
};

double halves(int n, float last) { return n == 0 ? last : 1.5 + halves(n - 1, last); }

long long is_odd(int n);
long long is_even(int n) {
  long long found = 1;
  for (int turn = 0; n > 0 && turn < 1 + (n == 4); turn++) found = 3 + is_odd(n - 1) - 3;
  return found;
}
long long is_odd(int n) { return n > 0 && is_even(n - 1); }

int caught_at(int n) {
  Counted counted;
  if (n == 0) throw std::runtime_error("bottom");
  if (n % 7000 != 0) return caught_at(n - 1) + 1;
  try {
    return caught_at(n - 1) + 1;
  } catch (const std::logic_error&) {
    return -1;
  } catch (const std::exception&) {
    assert(halves(20000, 1) == 30001);
    if (n < 20000) throw;
    return -n;
  }
}

int main() {
  int n;
  scanf("%d", &n);
  if (n < 4) {
    std::function<int(int)> odds = [&](int k) { return k == 0 ? 0 : k % 2 + odds(k - 1); };
    assert(odds(100000) == 50000);
    assert(halves(300000, 2) == 450002);
    assert(is_even(100000) && !is_even(100001));
    assert(caught_at(30000) == -21000 + 9000 && destroyed == 30001);
  }
  puts(n % 4 == 3 ? "2" : "1");
}

// verdict: pass

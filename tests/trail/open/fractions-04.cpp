#include <iostream>
using namespace std;

struct Frac {
    long long up, down;
};

long long GCD(long long a, long long b) {
    return b == 0 ? a : GCD(b, a % b);
}

Frac simple(Frac f) {
    long long g = GCD(f.up, f.down);
    return {f.up / g, f.down / g};
}

Frac add(Frac p, Frac q) {
    Frac r;
    r.down = p.down / GCD(p.down, q.down) * q.down;
    r.up = p.up * (r.down / p.down) + q.up * (r.down / q.down);
    return r;
}

int main() {
    Frac x, y;
    cin >> x.up >> x.down >> y.up >> y.down;
    Frac z = add(simple(x), simple(y));
    cout << z.up << " " << z.down;
    return 0;
}

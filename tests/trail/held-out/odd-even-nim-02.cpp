#include <cstdio>

typedef long long ll;

ll grundy(ll p) {
    if (p == 2) return 0;
    if (p % 2 == 0) {
        return p / 2;
    }
    return (p + 1) / 2;
}

int main() {
    int n;
    ll acc = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; ++i) {
        ll p;
        scanf("%lld", &p);
        acc ^= grundy(p);
    }
    puts(acc > 0 ? "koosaga" : "cubelover");
    return 0;
}

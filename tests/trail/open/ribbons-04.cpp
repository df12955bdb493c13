#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
using ll = long long;

vector<ll> len;

ll cut(ll size) {
    ll cnt = 0;
    for (ll x : len) cnt += x / size;
    return cnt;
}

int main() {
    int n, k;
    cin >> n >> k;
    len.resize(n);
    for (int i = 0; i < n; i++) cin >> len[i];
    sort(len.begin(), len.end());

    ll lo = 1;
    ll hi = len[0];
    ll ans = 1;
    while (lo <= hi) {
        ll mid = (lo + hi) / 2;
        ll got = cut(mid);
        if (got >= k) {
            ans = mid;
            if (got == k) break;
            lo = mid + 1;
        } else {
            hi = mid - 1;
        }
    }
    cout << ans << '\n';
}

#include <iostream>
#include <algorithm>
using namespace std;

int fib[33];
int g[3000001];
int p[100000];
bool chk[3000002];

int main() {
    int n, mx = 0;
    cin >> n;
    for (int i = 0; i < n; i++) {
        cin >> p[i];
        mx = max(mx, p[i]);
    }
    fib[0] = 1;
    fib[1] = 2;
    for (int i = 2; i < 33; i++) fib[i] = fib[i - 1] + fib[i - 2];

    for (int i = 1; i <= mx; i++) {
        for (int j = 0; fib[j] <= i; j++) {
            chk[g[i - fib[j]]] = true;
        }
        int k = 0;
        while (chk[k]) k++;
        g[i] = k;
    }

    int x = 0;
    for (int i = 0; i < n; i++) x ^= g[p[i]];
    if (x) cout << "koosaga\n";
    else cout << "cubelover\n";
}

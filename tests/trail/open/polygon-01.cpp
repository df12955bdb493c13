#include <iostream>
#include <set>
using namespace std;

int G[1001];

int main() {
    int n;
    cin >> n;
    G[2] = 1;
    G[3] = 1;
    for (int v = 4; v <= n; v++) {
        set<int> s;
        // 1번 꼭짓점과 k번 꼭짓점을 잇는다
        for (int k = 3; k < v; k++) {
            int a = k - 2;
            int b = v - k;
            s.insert(G[a] ^ G[b]);
        }
        int m = 0;
        while (s.count(m)) m++;
        G[v] = m;
    }
    cout << (G[n] ? 1 : 2) << "\n";
}

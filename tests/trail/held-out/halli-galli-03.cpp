#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m;
    queue<int> dodo, su;
    vector<int> g1, g2;
    scanf("%d %d", &n, &m);
    vector<int> a(n), b(n);
    for (int i = 0; i < n; i++) scanf("%d %d", &a[i], &b[i]);
    // 덱 만들기
    for (int i = 0; i < n; i++) {
        dodo.push(a[i]);
        su.push(b[i]);
    }
    for (int cnt = 1; cnt <= m; cnt++) {
        if (cnt & 1) {
            g1.push_back(dodo.front());
            dodo.pop();
        } else {
            g2.push_back(su.front());
            su.pop();
        }
        if (dodo.empty()) { puts("su"); return 0; }
        if (su.empty()) { puts("do"); return 0; }
        // 종 치기
        if ((g1.size() && g1.back() == 5) || (g2.size() && g2.back() == 5)) {
            for (int x : g2) dodo.push(x);
            for (int x : g1) dodo.push(x);
            g1.clear(); g2.clear();
        } else if (g1.size() && g2.size() && g1.back() + g2.back() == 5) {
            for (int x : g1) su.push(x);
            for (int x : g2) su.push(x);
            g1.clear(); g2.clear();
        }
    }
    if (dodo.size() == su.size()) puts("dosu");
    else if (dodo.size() > su.size()) puts("do");
    else puts("su");
}

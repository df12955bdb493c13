#include <stdio.h>
#include <vector>
using namespace std;

pair<int, int> findMove(const vector<int>& v) {
    int x = 0;
    for (size_t i = 0; i < v.size(); i++) x ^= v[i];
    for (size_t i = 0; i < v.size(); i++) {
        int after = v[i] ^ x;
        if (after < v[i]) {
            int number = i;
            return make_pair(number, after);
        }
    }
    return make_pair(-1, -1);
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> v(n);
    for (int i = 0; i < n; i++) scanf("%d", &v[i]);
    pair<int, int> mv = findMove(v);
    if (mv.first < 0) printf("lose\n");
    else printf("%d %d\n", mv.first, mv.second);
}

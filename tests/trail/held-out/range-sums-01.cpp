#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

class Table {
public:
    vector<long long> data;

    void read(int n) {
        data.resize(n);
        for (int i = 0; i < n; i++) cin >> data[i];
    }

    long long query(int from, int to) {
        auto first = data.begin() + (from - 1);
        auto last = data.begin() + to;
        long long sum = accumulate(first, last, 0);
        return sum;
    }
};

int main() {
    int n, q;
    cin >> n >> q;
    Table table;
    table.read(n);
    for (int i = 0; i < q; i++) {
        int l, r;
        cin >> l >> r;
        cout << table.query(l, r) << "\n";
    }
    return 0;
}

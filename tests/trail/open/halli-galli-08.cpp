#include <iostream>
#include <deque>
using namespace std;

deque<int> dq[2], gr[2];

void collect(int w) {
	for (int c : gr[1 - w]) dq[w].push_back(c);
	for (int c : gr[w]) dq[w].push_back(c);
	gr[0].clear();
	gr[1].clear();
}

void bell() {
	int a = gr[0].empty() ? 0 : gr[0].back();
	int b = gr[1].empty() ? 0 : gr[1].back();
	if (a == 5 || b == 5) collect(0);
	else if (a + b == 5) collect(1);
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	int n, m;
	cin >> n >> m;
	while (n--) {
		int a, b;
		cin >> a >> b;
		dq[0].push_front(a);
		dq[1].push_front(b);
	}
	for (int i = 0; i < m; i++) {
		int t = i % 2;
		gr[t].push_back(dq[t].front());
		dq[t].pop_front();
		bell();
		if (dq[t].empty()) break;
	}
	if (dq[0].size() > dq[1].size()) cout << "do";
	else if (dq[0].size() < dq[1].size()) cout << "su";
	else cout << "dosu";
	return 0;
}

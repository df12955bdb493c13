#include <iostream>
#include <vector>
using namespace std;

int main(void) {
	int n;
	cin >> n;

	vector<int> stone;
	int total = 0;
	for (int i = 0; i < n; i++) {
		int tmp;
		cin >> tmp;
		stone.push_back(tmp);
		total ^= tmp;
	}

	if (total == 0) {
		cout << 0 << '\n';
		return 0;
	}

	int way = 0;
	for (int i = 0; i < n; i++) {
		if (total ^ stone[i] < stone[i]) {
			way++;
		}
	}
	cout << way << '\n';
	return 0;
}

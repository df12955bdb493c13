#include <iostream>
#include <algorithm>
#include <string>
using namespace std;

struct Student {
	string name;
	int score;
	int rank;
} s[100];

bool cmp(Student a, Student b) {
	return a.score > b.score;
}

int main() {
	int n;
	cin >> n;
	for (int i = 0; i < n; i++)
		cin >> s[i].name >> s[i].score;

	sort(s, s + n, cmp);

	s[0].rank = 1;
	for (int i = 1; i < n; i++) {
		if (s[i].score == s[i - 1].score)
			s[i].rank = s[i - 1].rank;
		else
			s[i].rank = i + 1;
	}
	for (int i = 0; i < n; i++)
		cout << s[i].rank << " " << s[i].name << endl;
	return 0;
}

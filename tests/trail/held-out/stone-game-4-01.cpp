#include <iostream>
#include <cstring>
using namespace std;

int memo[1001];
int take[3] = { 1, 3, 4 };

int canWin(int left)
{
	if (left == 0) return 0;
	if (memo[left] != -1) return memo[left];

	int ret = 0;
	for (int i = 0; i < 3; i++)
	{
		if (left >= take[i] && !canWin(left - take[i]))
			ret = 1;
	}
	return memo[left] = ret;
}

int main()
{
	int N;
	cin >> N;
	memset(memo, -1, sizeof(memo));

	if (canWin(N)) cout << "CY";
	else cout << "SK";
	return 0;
}

#include <stdio.h>

int main() {
	int n, q, a, b;
	int num[1001];
	long long sum = 0;

	scanf("%d %d", &n, &q);
	for (int i = 1; i <= n; i++) {
		scanf("%d", &num[i]);
	}
	while (q > 0) {
		scanf("%d %d", &a, &b);
		for (int j = a; j < b; j++) {
			sum = sum + num[j];
		}
		printf("%lld\n", sum);
		q--;
	}
	return 0;
}

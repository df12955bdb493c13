#include <stdio.h>

int main(void) {
	char str[101];
	int alpha[26] = { 0, };
	int max = 0;
	char ch = 0;

	scanf("%s", str);
	for (int i = 0; str[i] != '\0'; i++) {
		if (str[i] >= 'a') str[i] -= 32; // 대문자로
		int idx = str[i] - 'A';
		alpha[idx]++;
		if (alpha[idx] > max) {
			max = alpha[idx];
			ch = str[i];
		}
	}
	printf("%c %d\n", ch, max);
	return 0;
}

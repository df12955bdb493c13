#include <stdio.h>
#include <string.h>

char stack[101];
int top;

void push(char c) { stack[++top] = c; }

char pop(void)
{
	if (top == -1)
		return 'x';
	return stack[top--];
}

int balanced(char *s)
{
	int len = strlen(s);
	top = -1;
	for (int i = 0; i < len; i++) {
		if (s[i] == '(')
			push(')');
		else if (s[i] == '[')
			push(']');
		else if (pop() != s[i])
			return 0;
	}
	return 1;
}

int main(void)
{
	int t;
	char buf[105];
	scanf("%d", &t);
	for (int k = 0; k < t; k++) {
		scanf("%s", buf);
		printf("%s\n", balanced(buf) ? "YES" : "NO");
	}
	return 0;
}

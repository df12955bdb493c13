#include <stdio.h>

long long gcd(long long a, long long b)
{
	long long r;
	while (a != 0)
	{
		r = a % b;
		a = b;
		b = r;
	}
	return a;
}

int main()
{
	long long a, b, c, d, top, bottom, g;
	scanf("%lld %lld", &a, &b);
	scanf("%lld %lld", &c, &d);
	top = a * d + b * c;
	bottom = b * d;
	g = gcd(top, bottom);
	printf("%lld %lld\n", top / g, bottom / g);
	return 0;
}

#include <stdio.h>
#define SZ 70000

int A[SZ], B[SZ];
int af, ar, bf, br;
int ga[SZ], gb[SZ];
int na, nb;

void pushA(int x) { A[ar] = x; ar = (ar + 1) % SZ; }
void pushB(int x) { B[br] = x; br = (br + 1) % SZ; }
int popA() { int x = A[af]; af = (af + 1) % SZ; return x; }
int popB() { int x = B[bf]; bf = (bf + 1) % SZ; return x; }

int main(void)
{
	int n, m, i, j, sa, sb;
	scanf("%d %d", &n, &m);
	for (i = n - 1; i >= 0; i--)
		scanf("%d %d", &A[i], &B[i]);
	ar = br = n;

	for (i = 0; i < m; i++) {
		if (i % 2 == 0) ga[++na] = popA();
		else gb[++nb] = popB();
		if (af == ar || bf == br) break;

		if (ga[na] == 5 || gb[nb] == 5) {
			for (j = 1; j <= nb; j++) pushA(gb[j]);
			for (j = 1; j <= na; j++) pushA(ga[j]);
			na = nb = 0;
		}
		else if (ga[na] + gb[nb] == 5) {
			for (j = 1; j <= nb; j++) pushB(gb[j]);
			for (j = 1; j <= na; j++) pushB(ga[j]);
			na = nb = 0;
		}
	}
	sa = (ar - af + SZ) % SZ;
	sb = (br - bf + SZ) % SZ;
	if (sa > sb) printf("do\n");
	else if (sa < sb) printf("su\n");
	else printf("dosu\n");
	return 0;
}

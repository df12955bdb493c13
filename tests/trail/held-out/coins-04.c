#include <stdio.h>
#define INF 99999
#define MIN(a, b) ((a) < (b) ? (a) : (b))

int main(void)
{
    int coin[10];
    int dp[1001] = { INF };
    int n, k;

    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &coin[i]);

    dp[0] = 0;
    for (int won = 1; won <= k; won++) {
        for (int i = 0; i < n; i++) {
            if (won >= coin[i])
                dp[won] = MIN(dp[won], dp[won - coin[i]] + 1);
        }
    }
    printf("%d\n", dp[k] >= INF ? -1 : dp[k]);
    return 0;
}

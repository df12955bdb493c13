#include <stdio.h>

int main()
{
    int n, p[100];
    int i, bit, ones = 0, odd = 0;

    scanf("%d", &n);
    for (i = 0; i < n; i++)
        scanf("%d", &p[i]);

    /* 2진수 자리마다 1의 개수를 센다 */
    for (bit = 0; bit < 31; bit++) {
        for (i = 0; i < n; i++) {
            ones += p[i] % 2;
            p[i] /= 2;
        }
        odd = ones % 2;
    }

    if (odd)
        printf("koosaga\n");
    else
        printf("cubelover\n");
    return 0;
}

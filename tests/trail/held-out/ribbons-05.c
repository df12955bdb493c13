#include <stdio.h>

long long a[100];

int main()
{
    int n, k, i;
    long long left = 1, right = 0, mid = 0, count;

    scanf("%d %d", &n, &k);
    for (i = 0; i < n; i++)
    {
        scanf("%lld", &a[i]);
        if (a[i] > right)
            right = a[i];
    }
    while (left <= right)
    {
        mid = (left + right) / 2;
        count = 0;
        for (i = 0; i < n; i++)
            count += a[i] / mid;
        if (count < k)
            right = mid - 1;
        else
            left = mid + 1;
    }
    printf("%lld", mid);
    return 0;
}

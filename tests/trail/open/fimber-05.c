#include <stdio.h>

char sg[3000005];
int arr[100005];

int mex(int list[], int len) {
    int m = 0;
    for (int i = 0; i < len; i++) {
        if (list[i] == m) m++;
    }
    return m;
}

int main() {
    int fibo[40] = { 1, 2 };
    int next[40];
    int n, max = 0, ans = 0;

    for (int i = 2; i < 40; i++)
        fibo[i] = fibo[i - 2] + fibo[i - 1];

    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", arr + i);
        if (max < arr[i]) max = arr[i];
    }
    for (int s = 1; s <= max; s++) {
        int len = 0;
        while (fibo[len] <= s) {
            next[len] = sg[s - fibo[len]];
            len++;
        }
        sg[s] = mex(next, len);
    }
    for (int i = 0; i < n; i++)
        ans = ans ^ sg[arr[i]];
    printf("%s", ans ? "koosaga" : "cubelover");
    return 0;
}

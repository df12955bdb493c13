#include <stdio.h>

int main(void) {
    long long n;
    int first;
    scanf("%lld", &n);

    switch (n % 5) {
    case 0:
    case 2:
        first = 0;
    case 1:
    case 3:
    case 4:
        first = 1;
    }

    if (first == 1)
        printf("SK\n");
    else
        printf("CY\n");
    return 0;
}

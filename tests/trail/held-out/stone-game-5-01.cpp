#include <iostream>
#include <string>

std::string judge(long long stones) {
    bool odd = stones % 2 == 1;
    if (odd) {
        return "SK";
    }
    return "CY";
}

int main() {
    int n;
    std::cin >> n;
    std::cout << judge(n) << std::endl;
    return 0;
}

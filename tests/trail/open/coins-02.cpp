#include <algorithm>
#include <iostream>
#include <vector>

const int BIG = 100000;

int main()
{
    int kinds, target;
    std::cin >> kinds >> target;

    std::vector<int> need(target + 1, BIG);
    need[0] = 0;

    for (int i = 0; i < kinds; ++i)
    {
        int coin;
        std::cin >> coin;
        for (int w = target; w >= coin; --w)
        {
            need[w] = std::min(need[w], need[w - coin] + 1);
        }
    }

    if (need[target] == BIG)
        std::cout << -1;
    else
        std::cout << need[target];
}

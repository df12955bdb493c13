#include <bits/stdc++.h>
using namespace std;

struct Person {
    deque<int> hand;
    queue<int> floor;
};

void give(queue<int>& from, deque<int>& to)
{
    for (int i = 0; i < from.size(); i++)
    {
        to.push_front(from.front());
        from.pop();
    }
}

int main()
{
    int N, M;
    Person D, S;
    cin >> N >> M;
    for (int i = 0; i < N; i++)
    {
        int x, y;
        cin >> x >> y;
        D.hand.push_back(x);
        S.hand.push_back(y);
    }

    bool doTurn = true;
    while (M--)
    {
        Person& p = doTurn ? D : S;
        p.floor.push(p.hand.back());
        p.hand.pop_back();
        if (p.hand.empty())
            break;

        if (p.floor.back() == 5)
        {
            give(S.floor, D.hand);
            give(D.floor, D.hand);
        }
        else if (!D.floor.empty() && !S.floor.empty() && D.floor.back() + S.floor.back() == 5)
        {
            give(D.floor, S.hand);
            give(S.floor, S.hand);
        }
        doTurn = !doTurn;
    }

    int d = D.hand.size(), s = S.hand.size();
    cout << (d > s ? "do" : d < s ? "su" : "dosu") << endl;
}

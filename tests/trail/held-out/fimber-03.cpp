#include <bits/stdc++.h>
#define ll long long
using namespace std;

vector<int> F = {1, 2};
vector<int> dp;

void build(int top){
    while(F.back() < top) F.push_back(F[F.size()-1] + F[F.size()-2]);
    dp.assign(top+1, 0);
    for(int i=1; i<=top; i++){
        int mask = 0;
        for(auto f : F){
            if(i-f > 0) mask |= 1 << dp[i-f];
        }
        while(mask >> dp[i] & 1) dp[i]++;
    }
}

int main(){
    int n; cin >> n;
    vector<int> v(n);
    for(auto &e : v) cin >> e;
    build(*max_element(v.begin(), v.end()));
    ll res = 0;
    for(auto e : v) res += dp[e];
    cout << (res != 0 ? "koosaga" : "cubelover");
}

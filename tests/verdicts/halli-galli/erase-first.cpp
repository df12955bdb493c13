#include <cstdio>
#include <vector>
int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  std::vector<int> deck[2] = {std::vector<int>(n), std::vector<int>(n)}, ground[2];
  while (n--) scanf("%d %d", &deck[0][n], &deck[1][n]);
  for (int p = 0; m--; p = 1 - p) {
    ground[p].push_back(deck[p][0]);
    deck[p].erase(deck[p].begin());
    if (deck[p].empty()) break;
    int card = ground[p].back(), other = ground[1 - p].empty() ? 9 : ground[1 - p].back();
    if (card != 5 && card + other != 5) continue;
    int ringer = card != 5;
    for (int owner : {1 - ringer, ringer}) {
      for (int each : ground[owner]) deck[ringer].push_back(each);
      ground[owner].clear();
    }
  }
  puts(deck[0].size() > deck[1].size() ? "do" : deck[0].size() < deck[1].size() ? "su" : "dosu");
}

// verdict: time_limit
// line: 10
// never says: never end

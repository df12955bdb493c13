#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

string board[35];
int dist[35][35];
int n, m;
int dx[] = {1, 0, -1, 0};
int dy[] = {0, 1, 0, -1};

bool inside(int x, int y) {
  if (x < 0 || x >= n) return false;
  if (y < 0 || y >= n) return false;
  return true;
}

int main() {
  cin >> n >> m;
  for (int i = 0; i < n; i++) {
    cin >> board[i];
    board[i].resize(35, '#');
    fill(dist[i], dist[i] + 35, -1);
  }
  queue<pair<int, int>> Q;
  Q.push({0, 0});
  dist[0][0] = 0;
  while (!Q.empty()) {
    auto cur = Q.front();
    Q.pop();
    for (int dir = 0; dir < 4; dir++) {
      int nx = cur.X + dx[dir];
      int ny = cur.Y + dy[dir];
      if (!inside(nx, ny)) continue;
      if (dist[nx][ny] >= 0 || board[nx][ny] != '.') continue;
      dist[nx][ny] = dist[cur.X][cur.Y] + 1;
      Q.push({nx, ny});
    }
  }
  cout << dist[n - 1][m - 1];
}

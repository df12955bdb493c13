#include <iostream>
using namespace std;

int R, C;
char field[32][32];
int visited[32][32];
int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};
int best = 987654321;

void dfs(int r, int c, int depth) {
	visited[r][c] = 1;
	if (r == R - 1 && c == C - 1) {
		if (depth < best) best = depth;
		return;
	}
	for (int k = 0; k < 4; k++) {
		int nr = r + dr[k], nc = c + dc[k];
		if (nr < 0 || nc < 0 || nr >= R || nc >= C) continue;
		if (field[nr][nc] == '#') continue;
		if (visited[nr][nc]) continue;
		dfs(nr, nc, depth + 1);
	}
}

int main() {
	cin >> R >> C;
	for (int i = 0; i < R; i++) cin >> field[i];
	dfs(0, 0, 0);
	if (best == 987654321) best = -1;
	cout << best;
}

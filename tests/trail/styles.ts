// Right programs in many styles, as students write them. Each name begins with its problem's id.

export const PROGRAMS: Record<string, string> = {
  "halli-galli-globals.cpp": `#include <bits/stdc++.h>
using namespace std;
deque<int> doDeck, suDeck, doGround, suGround;
void collect(deque<int>& deck, deque<int>& ground) {
  while (!ground.empty()) {
    deck.push_back(ground.front());
    ground.pop_front();
  }
}
int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  for (int i = 0; i < n; i++) {
    int a, b;
    cin >> a >> b;
    doDeck.push_front(a);
    suDeck.push_front(b);
  }
  for (int turn = 0; turn < m; turn++) {
    if (turn % 2 == 0) {
      doGround.push_back(doDeck.front());
      doDeck.pop_front();
    } else {
      suGround.push_back(suDeck.front());
      suDeck.pop_front();
    }
    if (doDeck.empty() || suDeck.empty()) break;
    if ((!doGround.empty() && doGround.back() == 5) || (!suGround.empty() && suGround.back() == 5)) {
      collect(doDeck, suGround);
      collect(doDeck, doGround);
    } else if (!doGround.empty() && !suGround.empty() && doGround.back() + suGround.back() == 5) {
      collect(suDeck, doGround);
      collect(suDeck, suGround);
    }
  }
  if (doDeck.size() > suDeck.size()) cout << "do";
  else if (doDeck.size() < suDeck.size()) cout << "su";
  else cout << "dosu";
}`,

  "halli-galli-structs.cpp": `#include <bits/stdc++.h>
#define REP(i, n) for (int i = 0; i < (n); i++)
using namespace std;
struct Player {
  queue<int> deck, ground;
  int top() const { return ground.empty() ? -9 : ground.back(); }
  void play() {
    int card = deck.front();
    deck.pop();
    ground.push(card);
  }
  void take(Player& from) {
    for (; !from.ground.empty(); from.ground.pop()) deck.push(from.ground.front());
  }
};
string game(Player (&p)[2], int steps) {
  int who = 0;
  while (steps-- > 0) {
    p[who].play();
    if (p[who].deck.empty()) return who == 0 ? "su" : "do";
    if (p[0].top() == 5 || p[1].top() == 5) {
      p[0].take(p[1]);
      p[0].take(p[0]);
    }
    if (p[0].top() + p[1].top() == 5) {
      p[1].take(p[0]);
      p[1].take(p[1]);
    }
    who = 1 - who;
  }
  if (p[0].deck.size() == p[1].deck.size()) return "dosu";
  return p[0].deck.size() > p[1].deck.size() ? "do" : "su";
}
int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  stack<pair<int, int>> rows;
  REP(i, n) {
    int a, b;
    scanf("%d %d", &a, &b);
    rows.push({a, b});
  }
  Player players[2];
  for (; !rows.empty(); rows.pop()) {
    players[0].deck.push(rows.top().first);
    players[1].deck.push(rows.top().second);
  }
  cout << game(players, m) << endl;
}`,

  "halli-galli-lambda.cpp": `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, m;
  cin >> n >> m;
  vector<list<int>> hand(2);
  array<vector<int>, 2> table;
  for (int i = 0, card; i < 2 * n; i++) {
    cin >> card;
    hand[i % 2].push_back(card);
  }
  auto ring = [&](int winner) {
    for (int owner : {1 - winner, winner}) {
      for (int card : table[owner]) hand[winner].push_front(card);
      table[owner].clear();
    }
  };
  for (int t = 1; t <= m; t++) {
    int now = (t + 1) % 2;
    int card = hand[now].back();
    hand[now].pop_back();
    table[now].push_back(card);
    if (hand[now].size() == 0)
      break;
    if (card == 5)
      ring(0);
    else if (table[1 - now].size() > 0 && card + table[1 - now].back() == 5)
      ring(1);
  }
  int lead = (int)hand[0].size() - (int)hand[1].size();
  puts(lead > 0 ? "do" : lead < 0 ? "su" : "dosu");
}`,

  "halli-galli-ring.c": `#include <stdio.h>
#define MAX 60005
typedef struct {
  int data[MAX];
  int front, rear;
} Deque;
Deque deck[2], ground[2];
int size(Deque *d) { return (d->rear - d->front + MAX) % MAX; }
void push_front(Deque *d, int x) {
  d->front = (d->front - 1 + MAX) % MAX;
  d->data[d->front] = x;
}
void push_back(Deque *d, int x) {
  d->data[d->rear] = x;
  d->rear = (d->rear + 1) % MAX;
}
int pop_front(Deque *d) {
  int x = d->data[d->front];
  d->front = (d->front + 1) % MAX;
  return x;
}
int last(Deque *d) { return size(d) ? d->data[(d->rear - 1 + MAX) % MAX] : 9; }
void move(int to, int from) {
  while (size(&ground[from]) > 0) push_back(&deck[to], pop_front(&ground[from]));
}
int main(void) {
  int n, m, a, b;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) {
    scanf("%d %d", &a, &b);
    push_front(&deck[0], a);
    push_front(&deck[1], b);
  }
  for (int i = 0; i < m; i++) {
    push_back(&ground[i % 2], pop_front(&deck[i % 2]));
    if (size(&deck[i % 2]) == 0) break;
    if (last(&ground[0]) == 5 || last(&ground[1]) == 5) {
      move(0, 1);
      move(0, 0);
    } else if (last(&ground[0]) + last(&ground[1]) == 5) {
      move(1, 0);
      move(1, 1);
    }
  }
  if (size(&deck[0]) > size(&deck[1])) printf("do");
  else if (size(&deck[0]) < size(&deck[1])) printf("su");
  else printf("dosu");
  return 0;
}`,

  "halli-galli-arrays.c": `#include <stdio.h>
#include <stdlib.h>
int main() {
  int n, m, i, k;
  scanf("%d%d", &n, &m);
  char *cards[2] = {malloc(n + m + 1), malloc(n + m + 1)};
  static char pile[2][60001];
  int head[2] = {0, 0}, tail[2] = {n, n}, count[2] = {0, 0};
  for (i = n - 1; i >= 0; i--) scanf("%hhd %hhd", &cards[0][i], &cards[1][i]);
  for (i = 0; i < m; i++) {
    int p = i % 2, winner = -1;
    int card = cards[p][head[p]++];
    pile[p][count[p]++] = card;
    if (head[p] == tail[p]) break;
    if (card == 5) winner = 0;
    else if (count[1 - p] > 0 && card + pile[1 - p][count[1 - p] - 1] == 5) winner = 1;
    if (winner < 0) continue;
    for (k = 0; k < count[1 - winner]; k++) cards[winner][tail[winner]++] = pile[1 - winner][k];
    for (k = 0; k < count[winner]; k++) cards[winner][tail[winner]++] = pile[winner][k];
    count[0] = count[1] = 0;
  }
  k = (tail[0] - head[0]) - (tail[1] - head[1]);
  puts(k > 0 ? "do" : k < 0 ? "su" : "dosu");
}`,

  "halli-galli-script.py": `import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
do, su = deque(), deque()
for _ in range(n):
    a, b = map(int, input().split())
    do.append(a)
    su.append(b)
do_ground, su_ground = deque(), deque()
for i in range(m):
    if i % 2 == 0:
        do_ground.append(do.pop())
    else:
        su_ground.append(su.pop())
    if not do or not su:
        break
    if (do_ground and do_ground[-1] == 5) or (su_ground and su_ground[-1] == 5):
        while su_ground:
            do.appendleft(su_ground.popleft())
        while do_ground:
            do.appendleft(do_ground.popleft())
    elif do_ground and su_ground and do_ground[-1] + su_ground[-1] == 5:
        while do_ground:
            su.appendleft(do_ground.popleft())
        while su_ground:
            su.appendleft(su_ground.popleft())
if len(do) > len(su):
    print("do")
elif len(do) < len(su):
    print("su")
else:
    print("dosu")`,

  "halli-galli-class.py": `from collections import deque
class Player:
    def __init__(self, cards):
        self.덱 = deque(reversed(cards))
        self.바닥 = []
    def top(self):
        return self.바닥[-1] if self.바닥 else 9
    def win(self, other):
        self.덱.extend(other.바닥)
        self.덱.extend(self.바닥)
        other.바닥, self.바닥 = [], []
def solve():
    n, m = map(int, input().split())
    rows = [list(map(int, input().split())) for _ in range(n)]
    first = Player([row[0] for row in rows])
    second = Player([row[1] for row in rows])
    step = 0
    while step < m:
        mover = first if step % 2 == 0 else second
        mover.바닥.append(mover.덱.popleft())
        if len(mover.덱) == 0:
            break
        if first.top() == 5 or second.top() == 5:
            first.win(second)
        elif first.top() + second.top() == 5:
            second.win(first)
        step += 1
    if len(first.덱) == len(second.덱):
        return "dosu"
    return "do" if len(first.덱) > len(second.덱) else "su"
print(solve())`,

  "halli-galli-dict.py": `import sys
from collections import deque
def main():
    words = sys.stdin.read().split()
    m = int(words[1])
    deck = {"do": deque(words[2::2]), "su": deque(words[3::2])}
    ground = {"do": [], "su": []}
    names = ["do", "su"]
    for turn in range(1, m + 1):
        name = names[(turn - 1) % 2]
        card = deck[name].pop()
        ground[name].append(card)
        if not deck[name]:
            break
        tops = [int(pile[-1]) for pile in ground.values() if pile]
        if 5 in tops:
            deck["do"].extendleft(ground["su"] + ground["do"])
            ground = {"do": [], "su": []}
        elif len(tops) == 2 and tops[0] + tops[1] == 5:
            deck["su"].extendleft(ground["do"] + ground["su"])
            ground = {"do": [], "su": []}
    lead = len(deck["do"]) - len(deck["su"])
    print("do" if lead > 0 else "su" if lead < 0 else "dosu")
main()`,

  "halli-galli-static.java": `import java.io.*;
import java.util.*;
public class Main {
  static Deque<Integer> doDeck = new ArrayDeque<>(), suDeck = new ArrayDeque<>();
  static Deque<Integer> doGround = new ArrayDeque<>(), suGround = new ArrayDeque<>();
  static void merge(Deque<Integer> deck, Deque<Integer> ground) {
    while (!ground.isEmpty()) {
      deck.addLast(ground.pollLast());
    }
  }
  static void ring() {
    int a = doGround.isEmpty() ? 9 : doGround.peekFirst();
    int b = suGround.isEmpty() ? 9 : suGround.peekFirst();
    if (a == 5 || b == 5) {
      merge(doDeck, suGround);
      merge(doDeck, doGround);
    } else if (a + b == 5) {
      merge(suDeck, doGround);
      merge(suDeck, suGround);
    }
  }
  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
    StringTokenizer st = new StringTokenizer(br.readLine());
    int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
    for (int i = 0; i < n; i++) {
      st = new StringTokenizer(br.readLine());
      doDeck.addFirst(Integer.parseInt(st.nextToken()));
      suDeck.addFirst(Integer.parseInt(st.nextToken()));
    }
    while (true) {
      doGround.addFirst(doDeck.pollFirst());
      if (doDeck.isEmpty()) break;
      ring();
      if (--m == 0) break;
      suGround.addFirst(suDeck.pollFirst());
      if (suDeck.isEmpty()) break;
      ring();
      if (--m == 0) break;
    }
    if (doDeck.size() > suDeck.size()) bw.write("do");
    else if (doDeck.size() < suDeck.size()) bw.write("su");
    else bw.write("dosu");
    bw.flush();
  }
}`,

  "halli-galli-objects.java": `import java.util.*;
public class Main {
  static class Player {
    LinkedList<Integer> deck = new LinkedList<>();
    Stack<Integer> ground = new Stack<>();
    void collect(Player from) {
      for (int i = 0; i < from.ground.size(); i++) {
        deck.addFirst(from.ground.get(i));
      }
      from.ground.clear();
    }
  }
  Player[] players = {new Player(), new Player()};
  String play(int steps) {
    for (int step = 0; step < steps; step++) {
      Player me = players[step % 2], other = players[1 - step % 2];
      int card = me.deck.pollLast();
      me.ground.push(card);
      if (me.deck.size() == 0) {
        break;
      }
      if (card == 5) {
        players[0].collect(players[1]);
        players[0].collect(players[0]);
      } else if (!other.ground.isEmpty() && card + other.ground.peek() == 5) {
        players[1].collect(players[0]);
        players[1].collect(players[1]);
      }
    }
    int lead = players[0].deck.size() - players[1].deck.size();
    return lead > 0 ? "do" : lead < 0 ? "su" : "dosu";
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    Main game = new Main();
    while (n-- > 0) {
      game.players[0].deck.addLast(in.nextInt());
      game.players[1].deck.addLast(in.nextInt());
    }
    System.out.println(game.play(m));
  }
}`,

  "fimber-flags.c": `#include <stdio.h>
#include <string.h>
int grundy[3000001], fib[33];
int main() {
  fib[0] = 1;
  fib[1] = 2;
  for (int i = 2; i < 33; i++) fib[i] = fib[i - 1] + fib[i - 2];
  for (int i = 1; i <= 3000000; i++) {
    char seen[34] = {0};
    for (int j = 0; fib[j] <= i; j++)
      seen[grundy[i - fib[j]]] = 1;
    while (seen[grundy[i]]) grundy[i]++;
  }
  int n, pile, total = 0;
  scanf("%d", &n);
  while (n-- > 0) {
    scanf("%d", &pile);
    total ^= grundy[pile];
  }
  puts(total != 0 ? "koosaga" : "cubelover");
}`,

  "fimber-sets.py": `n = int(input())
piles = list(map(int, input().split()))
top = max(piles)
moves = [1, 2]
while moves[-1] <= top:
    moves.append(moves[-1] + moves[-2])
values = [0]
for size in range(1, top + 1):
    reached = set()
    for move in moves:
        if move <= size:
            reached.add(values[size - move])
    mex = 0
    while mex in reached:
        mex += 1
    values.append(mex)
total = 0
for pile in piles:
    total ^= values[pile]
print("koosaga" if total > 0 else "cubelover")`,

  "fimber-mask.java": `import java.util.*;
public class Main {
  static List<Integer> fib = new ArrayList<>(List.of(1, 2));
  static int mex(int[] table, int size) {
    int mask = 0;
    for (int take : fib) {
      if (take > size) break;
      mask |= 1 << table[size - take];
    }
    return Integer.numberOfTrailingZeros(~mask);
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] piles = new int[in.nextInt()];
    for (int i = 0; i < piles.length; i++) piles[i] = in.nextInt();
    int top = Arrays.stream(piles).max().getAsInt();
    for (int i = 2; i < 32; i++) fib.add(fib.get(i - 1) + fib.get(i - 2));
    int[] table = new int[top + 1];
    for (int size = 1; size <= top; size++)
      table[size] = mex(table, size);
    int total = 0;
    for (int pile : piles) total ^= table[pile];
    System.out.println(total == 0 ? "cubelover" : "koosaga");
  }
}`,

  "stone-towers-table.cpp": `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  cin >> n;
  vector<bool> wins(n + 4);
  wins[1] = true;
  for (int i = 2; i <= n; i++) {
    if (i % 2 == 0)
      wins[i] = true;
    else
      wins[i] = !wins[i - 2];
  }
  cout << (wins[n] ? 1 : 2);
}`,
};

export function requestFor(name: string, source = PROGRAMS[name]) {
  const game = /^(halli-galli|fimber|stone-towers)/.exec(name)[0];
  return { game, language: name.replace(/.*\./, "").replace("py", "python"), source };
}

/** One line of a program, as it is written instead. */
export type Edit = [program: string, line: number, text: string];

export function edited([program, line, text]: Edit): string {
  const lines = PROGRAMS[program].split("\n");
  return lines.with(line - 1, /^\s*/.exec(lines[line - 1])[0] + text).join("\n");
}

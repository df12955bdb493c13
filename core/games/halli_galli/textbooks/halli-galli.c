#include <stdio.h>

enum { kRoom = 60001 };

struct Queue {
  int cards[kRoom];
  int first;
  int size;
};

static struct Queue decks[2];
static struct Queue grounds[2];

static void push(struct Queue* queue, int card) {
  queue->cards[(queue->first + queue->size++) % kRoom] = card;
}

static int pop(struct Queue* queue) {
  const int card = queue->cards[queue->first];
  queue->first = (queue->first + 1) % kRoom;
  --queue->size;
  return card;
}

static int top(const struct Queue* queue) {
  return queue->size == 0 ? 0 : queue->cards[(queue->first + queue->size - 1) % kRoom];
}

static void ring(int ringer) {
  while (grounds[1 - ringer].size > 0) push(&decks[ringer], pop(&grounds[1 - ringer]));
  while (grounds[ringer].size > 0) push(&decks[ringer], pop(&grounds[ringer]));
}

int main(void) {
  int cards = 0;
  int steps = 0;
  scanf("%d %d", &cards, &steps);
  decks[0].size = decks[1].size = cards;
  for (int i = cards - 1; i >= 0; --i) scanf("%d %d", &decks[0].cards[i], &decks[1].cards[i]);

  for (int step = 0; step < steps; ++step) {
    const int player = step % 2;
    push(&grounds[player], pop(&decks[player]));
    if (decks[player].size == 0) break;
    const int a = top(&grounds[0]);
    const int b = top(&grounds[1]);
    if (a == 5 || b == 5) {
      ring(0);
    } else if (a + b == 5) {
      ring(1);
    }
  }
  if (decks[0].size == decks[1].size) {
    puts("dosu");
  } else {
    puts(decks[0].size > decks[1].size ? "do" : "su");
  }
}

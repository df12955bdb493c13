#include <stdio.h>
#include <stdlib.h>

typedef struct node {
    int num;
    struct node *next;
} Node;

typedef struct {
    Node *head, *tail;
    int size;
} List;

List deck[2], ground[2];
int input[30000][2];

void add(List *l, int num) {
    Node *p = (Node *)malloc(sizeof(Node));
    p->num = num;
    p->next = NULL;
    if (l->size == 0) l->head = p;
    else l->tail->next = p;
    l->tail = p;
    l->size++;
}

int del(List *l) {
    Node *p = l->head;
    int num = p->num;
    l->head = p->next;
    l->size--;
    free(p);
    return num;
}

int last(List *l) {
    if (l->size == 0) return -10;
    return l->tail->num;
}

void win(int me, int you) {
    while (ground[you].size > 0) add(&deck[me], del(&ground[you]));
    while (ground[me].size > 0) add(&deck[me], del(&ground[me]));
}

int main() {
    int n, m, who = 0;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d%d", &input[i][0], &input[i][1]);
    for (int i = n - 1; i >= 0; i--) {
        add(&deck[0], input[i][0]);
        add(&deck[1], input[i][1]);
    }
    for (int step = 1; step < m; step++) {
        add(&ground[who], del(&deck[who]));
        if (deck[who].size == 0) break;
        if (last(&ground[who]) == 5) win(0, 1);
        else if (last(&ground[0]) + last(&ground[1]) == 5) win(1, 0);
        who = !who;
    }
    if (deck[0].size > deck[1].size) printf("do");
    else printf("su");
    return 0;
}

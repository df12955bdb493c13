import java.io.*;
import java.util.*;

public class Main {
    static Deque<Integer> doDeck = new ArrayDeque<>();
    static Deque<Integer> suDeck = new ArrayDeque<>();
    static Deque<Integer> doGround = new ArrayDeque<>();
    static Deque<Integer> suGround = new ArrayDeque<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            doDeck.push(Integer.parseInt(st.nextToken()));
            suDeck.push(Integer.parseInt(st.nextToken()));
        }

        for (int i = 0; i < M; i++) {
            if (i % 2 == 0) doGround.push(doDeck.pop());
            else suGround.push(suDeck.pop());
            if (doDeck.isEmpty() || suDeck.isEmpty()) break;

            int d = doGround.isEmpty() ? 0 : doGround.peekLast();
            int s = suGround.isEmpty() ? 0 : suGround.peekLast();
            if (d == 5 || s == 5) {
                merge(doDeck, suGround, doGround);
            } else if (d + s == 5) {
                merge(suDeck, doGround, suGround);
            }
        }

        if (doDeck.size() > suDeck.size()) System.out.println("do");
        else if (doDeck.size() < suDeck.size()) System.out.println("su");
        else System.out.println("dosu");
    }

    static void merge(Deque<Integer> deck, Deque<Integer> first, Deque<Integer> second) {
        while (!first.isEmpty()) deck.addLast(first.pollFirst());
        while (!second.isEmpty()) deck.addLast(second.pollFirst());
    }
}

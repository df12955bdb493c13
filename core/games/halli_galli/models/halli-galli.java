import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

class Main {
  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    int cards = input.nextInt();
    int steps = input.nextInt();
    // Do is player 0. The input lists each deck from the bottom up.
    // 도도가 0번이다. 입력은 덱의 맨 아래 카드부터 주어진다.
    List<ArrayDeque<Integer>> decks = Arrays.asList(new ArrayDeque<>(), new ArrayDeque<>());
    List<ArrayDeque<Integer>> grounds = Arrays.asList(new ArrayDeque<>(), new ArrayDeque<>());
    for (int i = 0; i < 2 * cards; i++) decks.get(i % 2).addFirst(input.nextInt());

    for (int step = 0; step < steps; step++) {
      int player = step % 2;
      grounds.get(player).addLast(decks.get(player).removeFirst());
      if (decks.get(player).isEmpty())
        break; // before any bell · 종보다 먼저
      int dos = grounds.get(0).isEmpty() ? 0 : grounds.get(0).getLast();
      int sus = grounds.get(1).isEmpty() ? 0 : grounds.get(1).getLast();
      if (dos == 5 || sus == 5 || dos + sus == 5) {
        int ringer = dos == 5 || sus == 5 ? 0 : 1;
        decks.get(ringer).addAll(grounds.get(1 - ringer));
        decks.get(ringer).addAll(grounds.get(ringer));
        grounds.get(0).clear();
        grounds.get(1).clear();
      }
    }

    int lead = decks.get(0).size() - decks.get(1).size();
    System.out.println(lead > 0 ? "do" : lead < 0 ? "su" : "dosu");
  }
}

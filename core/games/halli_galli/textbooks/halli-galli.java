import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Scanner;

class Main {
  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    int cards = input.nextInt();
    int steps = input.nextInt();
    List<LinkedList<Integer>> decks = Arrays.asList(new LinkedList<>(), new LinkedList<>());
    List<LinkedList<Integer>> grounds = Arrays.asList(new LinkedList<>(), new LinkedList<>());
    for (int i = 0; i < 2 * cards; i++) decks.get(i % 2).addFirst(input.nextInt());

    for (int step = 0; step < steps; step++) {
      int player = step % 2;
      grounds.get(player).addLast(decks.get(player).removeFirst());
      if (decks.get(player).isEmpty())
        break;
      int a = grounds.get(0).isEmpty() ? 0 : grounds.get(0).getLast();
      int b = grounds.get(1).isEmpty() ? 0 : grounds.get(1).getLast();
      if (a != 5 && b != 5 && a + b != 5)
        continue;
      int ringer = a == 5 || b == 5 ? 0 : 1;
      for (int owner : new int[] {1 - ringer, ringer}) {
        while (!grounds.get(owner).isEmpty())
          decks.get(ringer).addLast(grounds.get(owner).removeFirst());
      }
    }
    int lead = decks.get(0).size() - decks.get(1).size();
    System.out.println(lead > 0 ? "do" : lead < 0 ? "su" : "dosu");
  }
}

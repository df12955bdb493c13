import java.io.BufferedReader;
import java.io.FileReader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Stack;
import java.util.StringTokenizer;
import java.util.TreeSet;

/** Exceptions, with their messages and their stacks. The last is not caught. */
class Failures {
  static int[][] table = new int[2][];
  static long zero;
  Failures next;
  int value;

  interface Attempt {
    void run() throws Exception;
  }

  @SuppressWarnings("serial")
  static class Own extends RuntimeException {
    Own(Throwable cause) { super("own", cause); }
  }
  static class Broken {
    static int value = 1 / (int) zero;
  }
  static class Resource implements AutoCloseable {
    @Override
    public void close() {
      throw new IllegalStateException("closing");
    }
  }

  static void attempt(Attempt... attempts) {
    for (Attempt attempt : attempts) {
      try {
        attempt.run();
        System.err.println("nothing is thrown");
      } catch (Exception | Error thrown) {
        thrown.printStackTrace();
      }
    }
  }

  static int descend(int depth) {
    if (depth == 0)
      return table[2][0];
    return descend(depth - 1);
  }

  static void ofTheMachine() {
    Object text = "text";
    Object[] words = new String[1];
    attempt(()
                -> descend(3),
        ()
            -> table[-1] = null,
        ()
            -> zero = 1 % zero,
        ()
            -> table[0] = new int[-2],
        ()
            -> table = new int[1][-3],
        ()
            -> words[0] = 1,
        ()
            -> zero = (Long) text,
        ()
            -> ((Failures) text).value++,
        ()
            -> table = (int[][]) (Object) words,
        () -> Broken.value++, () -> zero = Math.addExact(Long.MAX_VALUE, 1));
    int[] ints = new int[3];
    attempt(()
                -> System.arraycopy(ints, 2, ints, 0, 2),
        ()
            -> System.arraycopy(ints, 0, words, 0, 1),
        ()
            -> System.arraycopy(words, -1, words, 0, 1),
        ()
            -> System.arraycopy(ints, 0, ints, 0, -1),
        ()
            -> System.arraycopy(ints, 0, ints, 2, 2),
        ()
            -> System.arraycopy(text, 0, ints, 0, 1),
        () -> System.arraycopy(new Object[] {1}, 0, words, 0, 1));
  }

  static void ofNulls() {
    Failures head = new Failures();
    Deque<Integer> deck = new ArrayDeque<>();
    Map<String, long[]> rows = new HashMap<>();
    int index = 1;
    attempt(() -> head.next.value = 1, () -> zero = head.next.next.value, () -> table[index][0]++,
        () -> zero = table[0].length, () -> zero = deck.poll(), () -> rows.get("a")[0] = 1,
        () -> deck.add(null), () -> new TreeSet<String>().add(null),
        () -> new StringTokenizer(new BufferedReader(new StringReader("")).readLine()),
        () -> head.next.equals(zero > 0 ? "a" : "b"), () -> (zero > 0 ? head : null).toString(),
        () -> {
      throw null; }, () -> { synchronized (head.next) { zero++;
  }
});
}

@SuppressWarnings("try")
static void ofTheLibrary() {
  List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
  attempt(()
              -> list.get(3),
      ()
          -> new LinkedList<Integer>().removeFirst(),
      ()
          -> new Stack<>().pop(),
      ()
          -> Integer.parseInt("3 4"),
      ()
          -> "abc".charAt(3),
      ()
          -> new Scanner("x").nextInt(),
      ()
          -> List.of(1).add(2),
      ()
          -> String.format("%d", 1.5),
      ()
          -> new FileReader("input.txt"),
      ()
          -> {
        for (Integer each : list) list.remove(each);
      },
      ()
          -> list.stream().map(each -> each / (int) zero).toList(),
      () -> {
        try (Resource resource = new Resource()) {
          throw new Own(null);
        }
      });
}

public static void main(String[] arguments) {
  ofTheMachine();
  ofNulls();
  ofTheLibrary();
  try {
    Broken.value++;
  } catch (NoClassDefFoundError again) {
    System.out.println(again.getMessage());
  }
  try {
    descend(1);
  } catch (IndexOutOfBoundsException cause) {
    throw new Own(cause);
  }
}
}

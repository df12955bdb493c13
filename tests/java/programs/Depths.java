import java.util.function.IntUnaryOperator;

/** Threads, recursion far past a browser's stack, and the ways to end. */
class Depths implements Runnable {
  static IntUnaryOperator counting;

  static class Node {
    final Node next;
    Node(int length) { next = length == 0 ? null : new Node(length - 1); }
    int length() { return next == null ? 0 : 1 + next.length(); }
  }

  static long sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }

  static int caughtAt(int depth) {
    if (depth == 5000)
      return 1 / (depth - 5000);
    try {
      return caughtAt(depth + 1) + 1;
    } catch (ArithmeticException thrown) {
      if (depth != 3000)
        throw thrown;
      return thrown.getStackTrace().length;
    }
  }

  @Override
  public void run() {
    counting = n -> n == 0 ? 0 : counting.applyAsInt(n - 1) + 1;
    System.out.println(sum(300000) + " " + new Node(50000).length() + " " + caughtAt(0) + " "
        + counting.applyAsInt(20000) + " " + Thread.currentThread().getName());
  }

  public static void main(String[] arguments) throws InterruptedException {
    Thread deep = new Thread(null, new Depths(), "deep", 1 << 28);
    deep.start();
    deep.join();
    Thread failing = new Thread(() -> System.out.println(arguments[0]));
    failing.start();
    failing.join();
    System.out.println(deep.isAlive() + " " + failing.getState() + Thread.currentThread());
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    try {
      System.exit(259);
    } finally {
      System.out.println("not reached");
    }
  }
}

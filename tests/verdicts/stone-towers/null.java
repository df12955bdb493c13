import java.util.*; class Main { public static void main(String[] a) throws Exception {
  int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
  Queue<Integer> deck = new LinkedList<>(); if (n > 1) n = deck.poll();
  System.out.println(n % 4 == 3 ? 2 : 1); }  }

// verdict: crash
// line: 3
// says: NullPointerException.*return value of "java.util.Queue.poll\(\)" is null

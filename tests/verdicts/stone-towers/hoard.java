import java.util.*; class Main { public static void main(String[] a) throws Exception {
  int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
  long[] all = new long[200_000_000];
  System.out.println(n % 4 == 3 ? 2 : 1); }  }

// verdict: crash
// line: 3
// says: 1,040 MB

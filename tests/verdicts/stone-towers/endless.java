import java.util.*; class Main { public static void main(String[] a) throws Exception {
  int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
  while (n == 1) {}
  System.out.println(n % 4 == 3 ? 2 : 1); }  }

// verdict: time_limit
// line: 3

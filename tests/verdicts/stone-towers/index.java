import java.util.*; class Main { public static void main(String[] a) throws Exception {
  int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
  int[] few = new int[2]; few[n] = 1;
  System.out.println(n % 4 == 3 ? 2 : 1); }  }

// verdict: crash
// line: 3
// says: Index 2 out of bounds for length 2

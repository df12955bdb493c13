import java.util.*; class Main { public static void main(String[] a) throws Exception {
  int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
  System.setIn(new java.io.FileInputStream("in.txt"));
  System.out.println(n % 4 == 3 ? 2 : 1); }  }

// verdict: crash
// line: 3
// says: file “in.txt”

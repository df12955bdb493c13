import java.util.*; class Main { public static void main(String[] a) throws Exception {
  int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
  int x = ;
  System.out.println(n % 4 == 3 ? 2 : 1); }  }

// verdict: compile_error
// line: 3

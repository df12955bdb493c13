import java.util.*; class Main { public static void main(String[] a) throws Exception {
  int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
  int[] cells = new int[9000];
  while (n == 1) {
    for (int i = 0; i < 3000; i++) cells[i] += i;
    for (int i = 1; i < 9000; i++) cells[i] = (cells[i - 1] + 7) % (i + n);
    for (int i = 0; i < 3000; i++) cells[i] -= i;
  }
  System.out.println(n % 4 == 3 ? 2 : 1); }  }

// verdict: time_limit
// line: 6
// says: Much of the program’s time goes here
// says: Either it does far too much work, or a loop does not end

import java.util.Scanner;

public class Main {
  static boolean wins(int n) {
    int fewer = n - 1;
    return loses(fewer) || loses(n - 3);
  }

  static boolean loses(int n) { return !wins(n); }

  public static void main(String[] args) {
    System.out.println(wins(new Scanner(System.in).nextInt()) ? "SK" : "CY");
  }
}
// verdict: crash
// line: 6
// says: The stack overflows

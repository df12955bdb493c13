import java.util.Scanner;

class Main {
  // Towers of two stones leave the first player stuck only when N % 4 is 3.
  public static void main(String[] arguments) {
    int stones = new Scanner(System.in).nextInt();
    System.out.println(stones % 4 == 3 ? 2 : 1);
  }
}

import java.util.Scanner;

class Main {
  public static void main(String[] arguments) {
    int stones = new Scanner(System.in).nextInt();
    boolean[] wins = new boolean[stones + 1];
    for (int n = 0; n <= stones; n++) wins[n] = n < 4 ? n != 3 : wins[n - 4];
    System.out.println(wins[stones] ? 1 : 2);
  }
}

import java.util.Scanner;

class Main {
  // Whoever finds no stones has won, since the other player took the last.
  // 돌이 0개이면 상대가 마지막 돌을 가져간 것이므로 필승 상태이다.
  public static void main(String[] arguments) {
    int stones = new Scanner(System.in).nextInt();
    boolean[] wins = new boolean[stones + 1];
    wins[0] = true;
    for (int left = 1; left <= stones; left++) {
      for (int take : new int[] {1, 3, 4}) {
        if (take <= left && !wins[left - take])
          wins[left] = true;
      }
    }
    System.out.println(wins[stones] ? "SK" : "CY");
  }
}

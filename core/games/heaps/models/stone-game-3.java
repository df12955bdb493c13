import java.util.Scanner;

class Main {
  // A position wins if some move leaves the other player one that loses.
  // 상대에게 필패 상태를 넘겨줄 수 있으면 필승 상태이다.
  public static void main(String[] arguments) {
    int stones = new Scanner(System.in).nextInt();
    boolean[] wins = new boolean[stones + 1];
    for (int left = 1; left <= stones; left++) {
      for (int take : new int[] {1, 3, 4}) {
        if (take <= left && !wins[left - take])
          wins[left] = true;
      }
    }
    System.out.println(wins[stones] ? "SK" : "CY");
  }
}

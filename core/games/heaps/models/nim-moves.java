import java.util.Scanner;

class Main {
  // A move wins if it leaves an XOR of 0. Each pile has one such size, which must be smaller.
  // XOR을 0으로 만드는 수가 이기는 수이다. 더미마다 그런 크기가 하나 있고, 지금보다 작아야 한다.
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int[] piles = new int[in.nextInt()];
    int total = 0;
    for (int i = 0; i < piles.length; i++) {
      piles[i] = in.nextInt();
      total ^= piles[i];
    }
    int winning = 0;
    for (int pile : piles) {
      if ((pile ^ total) < pile)
        winning++;
    }
    System.out.println(winning);
  }
}

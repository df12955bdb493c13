import java.util.Scanner;

class Main {
  static final int LARGEST = 3_000_000;

  public static void main(String[] arguments) {
    int[] moves = new int[31];
    for (int i = 0; i < moves.length; i++) moves[i] = i < 2 ? i + 1 : moves[i - 1] + moves[i - 2];
    int[] values = new int[LARGEST + 1];
    for (int pile = 1; pile <= LARGEST; pile++) {
      boolean[] reached = new boolean[32];
      for (int move : moves) {
        if (move <= pile)
          reached[values[pile - move]] = true;
      }
      while (reached[values[pile]]) values[pile]++;
    }

    Scanner input = new Scanner(System.in);
    int total = 0;
    for (int count = input.nextInt(); count > 0; count--) total ^= values[input.nextInt()];
    System.out.println(total != 0 ? "koosaga" : "cubelover");
  }
}

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
  public static void main(String[] arguments) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    int[] piles = new int[Integer.parseInt(input.readLine().trim())];
    StringTokenizer words = new StringTokenizer(input.readLine());
    int largest = 0;
    for (int i = 0; i < piles.length; i++) {
      piles[i] = Integer.parseInt(words.nextToken());
      largest = Math.max(largest, piles[i]);
    }

    int[] moves = new int[32];
    for (int i = 0; i < 32; i++) moves[i] = i < 2 ? i + 1 : moves[i - 1] + moves[i - 2];

    // A pile's Grundy number is the smallest that no move reaches.
    // 그런디 수는 한 번에 갈 수 있는 그런디 수들의 mex이다.
    int[] grundy = new int[largest + 1];
    for (int pile = 1; pile <= largest; pile++) {
      int reached = 0;
      for (int i = 0; moves[i] <= pile; i++) reached |= 1 << grundy[pile - moves[i]];
      grundy[pile] = Integer.numberOfTrailingZeros(~reached);
    }

    int total = 0;
    for (int pile : piles) total ^= grundy[pile];
    System.out.println(total != 0 ? "koosaga" : "cubelover");
  }
}

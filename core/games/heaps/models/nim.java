import java.util.Scanner;

class Main {
  // The first player loses exactly when the XOR of the piles is 0.
  // 더미의 크기를 모두 XOR한 값이 0일 때만 선공이 진다.
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int count = in.nextInt();
    int total = 0;
    for (int i = 0; i < count; i++) {
      int pile = in.nextInt();
      total ^= pile;
    }
    System.out.println(total != 0 ? "koosaga" : "cubelover");
  }
}

import java.util.Scanner;

class Main {
  // An odd pile n has the Grundy number (n + 1) / 2, and an even one n / 2 - 1.
  // 크기가 n인 더미의 그런디 수는 n이 홀수이면 (n + 1) / 2, 짝수이면 n / 2 - 1이다.
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int count = in.nextInt();
    int total = 0;
    for (int i = 0; i < count; i++) {
      int pile = in.nextInt();
      total ^= pile % 2 == 1 ? (pile + 1) / 2 : pile / 2 - 1;
    }
    System.out.println(total != 0 ? "koosaga" : "cubelover");
  }
}

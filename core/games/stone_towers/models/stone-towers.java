import java.util.Scanner;

class Main {
  // Towers of two stones leave the first player stuck only when N % 4 is 3.
  // 돌 두 개짜리 탑을 쌓는 전략은 N % 4가 3일 때만 통하지 않는다.
  public static void main(String[] arguments) {
    int stones = new Scanner(System.in).nextInt();
    System.out.println(stones % 4 == 3 ? 2 : 1);
  }
}

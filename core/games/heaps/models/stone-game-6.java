import java.util.Scanner;

class Main {
  // A table of small piles shows that the losing ones repeat every 7: 0, 2, 7, 9, ...
  // 작은 N으로 표를 만들어 보면 필패 상태가 7마다 반복된다: 0, 2, 7, 9, ...
  public static void main(String[] arguments) {
    long stones = new Scanner(System.in).nextLong();
    System.out.println(stones % 7 != 0 && stones % 7 != 2 ? "SK" : "CY");
  }
}

import java.util.Scanner;

class Main {
  // A power of 4 is 1 or 4 modulo 5, so the losing piles repeat every 5: 0, 2, 5, 7, ...
  // 4의 거듭제곱을 5로 나눈 나머지는 1 또는 4라서 필패 상태가 5마다 반복된다: 0, 2, 5, 7, ...
  public static void main(String[] arguments) {
    long stones = new Scanner(System.in).nextLong();
    System.out.println(stones % 5 != 0 && stones % 5 != 2 ? "SK" : "CY");
  }
}

import java.util.Scanner;

class Main {
  // Every move takes an odd number, so an odd pile takes an odd number of moves.
  // 항상 홀수 개를 가져가므로, 돌이 홀수 개이면 차례의 수도 홀수이다.
  public static void main(String[] arguments) {
    int stones = new Scanner(System.in).nextInt();
    System.out.println(stones % 2 == 1 ? "SK" : "CY");
  }
}

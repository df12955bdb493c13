import java.util.Scanner;

class Main {
  // Every move takes an odd number, so the second player ends an even pile, and loses.
  // 항상 홀수 개를 가져가므로, 돌이 짝수 개이면 후공이 마지막 돌을 가져가서 진다.
  public static void main(String[] arguments) {
    int stones = new Scanner(System.in).nextInt();
    System.out.println(stones % 2 == 0 ? "SK" : "CY");
  }
}

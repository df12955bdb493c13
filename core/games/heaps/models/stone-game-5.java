import java.util.Scanner;

class Main {
  // Every move takes an odd number, so only the parity counts. N needs 64 bits.
  // 항상 홀수 개를 가져가므로 홀짝만 보면 된다. N에는 64비트가 필요하다.
  public static void main(String[] arguments) {
    long stones = new Scanner(System.in).nextLong();
    System.out.println(stones % 2 == 1 ? "SK" : "CY");
  }
}

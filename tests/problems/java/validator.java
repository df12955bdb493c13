import java.util.Scanner;

class Main {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    System.exit(n >= 2 && n <= 1000000 ? 0 : 1);
  }
}

import java.util.Scanner;

class Main {
  public static void main(String[] args) {
    System.out.println("1 " + (new Scanner(System.in).nextInt() - 1));
  }
}

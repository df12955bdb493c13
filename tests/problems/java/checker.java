import java.io.File;
import java.io.IOException;
import java.util.Scanner;

class Main {
  public static void main(String[] args) throws IOException {
    Scanner input = new Scanner(new File(args[0]));
    Scanner output = new Scanner(new File(args[1]));
    int a = output.nextInt();
    int b = output.nextInt();
    if (a > 0 && b > 0 && a + b == input.nextInt())
      return;
    System.err.println("Not a split.");
    System.exit(1);
  }
}

import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n1 = input.nextInt();
        int d1 = input.nextInt();
        int n2 = input.nextInt();
        int d2 = input.nextInt();

        long numerator = n1 * d2 + n2 * d1;
        long denominator = d1 * d2;

        long common = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).longValue();
        numerator /= common;
        denominator /= common;

        System.out.printf("%d %d%n", numerator, denominator);
    }
}

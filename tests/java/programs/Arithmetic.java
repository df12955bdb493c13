import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.TreeMap;

/**
 * Every operation on every numeric type, on edge values and on random ones from the input's seed.
 */
class Arithmetic {
  static final Map<String, Long> SUMS = new TreeMap<>();
  static final double[] ODD = {0.0, -0.0, 0.5, -1.5, Double.NaN, Double.POSITIVE_INFINITY,
      Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE, Float.MAX_VALUE, 0x1p63,
      -0x1p63};
  static Random random;

  static void note(String name, long... values) {
    for (long value : values) SUMS.merge(name, value, (sum, next) -> sum * 1000003 ^ next);
  }

  static void note(String name, boolean... values) {
    for (boolean value : values) note(name, value ? 1 : 0);
  }

  static void noteReals(String name, double... values) {
    for (double value : values) note(name, Double.doubleToLongBits(value));
  }

  /** Often beside a power of two, where a value changes its form or is rounded. */
  static long anyLong() {
    int[] edges = {0, 7, 15, 24, 31, 32, 52, 53, 53, 54, 62, 63};
    long power = 1L << edges[random.nextInt(edges.length)];
    long size = switch (random.nextInt(4)) {
      case 0 -> power + random.nextInt(5) - 2;
      case 1 -> power + (power >>> 24) + random.nextInt(3) - 1;
      default -> random.nextLong() >>> random.nextInt(64);
    };
    return random.nextBoolean() ? size : -size;
  }

  static double anyDouble() {
    return switch (random.nextInt(4)) {
      case 0 -> ODD[random.nextInt(ODD.length)];
      case 1 -> anyLong();
      case 2 -> anyLong() / 64.0;
      default -> Double.longBitsToDouble(random.nextLong());
    };
  }

  static void ints(int a, int b) {
    note("int", a + b, a - b, a * b, -a, ~a, a & b, a | b, a ^ b, a << b, a >> b, a >>> b);
    if (b != 0)
      note("int division", a / b, a % b, Math.floorMod(a, b), Integer.divideUnsigned(a, b));
    note("int order", a > b, a >= b, a <= b, a < b, a == b, a != b);
    note("int sign", a > 0, a >= 0, a <= 0, a < 0);
    note("from int", (byte) a, (short) a, (char) a, Integer.bitCount(a), Integer.reverse(a));
    noteReals("int to real", (float) a, a, a * 0, -(a & 0));
  }

  static void narrow(byte a, short b, char c) {
    byte[] bytes = {a};
    short[] shorts = {b};
    char[] chars = {c};
    bytes[0] *= 77;
    shorts[0] -= 30000;
    chars[0] += 40000;
    a >>>= 3;
    note("narrow", bytes[0]++, --shorts[0], chars[0]--, a, ++b, --c, bytes[0], chars[0]);
  }

  static void longs(long a, long b) {
    note("long", a + b, a - b, a * b, -a, ~a, a & b, a | b, a ^ b, a << b, a >> b, a >>> b);
    if (b != 0)
      note("long division", a / b, a % b, Math.floorDiv(a, b), Long.remainderUnsigned(a, b));
    note("long order", a > b, a >= b, a <= b, a < b, a == b, a != b);
    note("long forms", a + b - b == a, (a ^ b ^ b) == a, -(-a) == a, (a | a) == a, a * 1 == a);
    note("from long", (int) a, Long.hashCode(a), Long.numberOfTrailingZeros(a),
        Long.parseLong(Long.toString(a)), Long.toHexString(a).hashCode(), Math.multiplyHigh(a, b));
    noteReals("long to real", (float) a, a, a * 0, a % 1, -(a & 0), 0 / (b | 1));
  }

  static void floats(float a, float b) {
    noteReals("float", a + b, a - b, a * b, a / b, a % b, -a, a * 2f + 1f, Math.max(a, 0f));
    note("float order", a > b, a >= b, a <= b, a < b, a == b, a != b, !(a < b), !(a >= b));
    note("from float", (int) a, (long) a, Math.round(a), Float.toString(a).hashCode());
  }

  static void doubles(double a, double b) {
    noteReals("double", a + b, a - b, a * b, a / b, a % b, -a, (float) a, a * 1.0 + 0.0);
    noteReals("Math", Math.sqrt(a), Math.floor(a), Math.ceil(a), Math.rint(a), Math.min(a, b));
    note("double order", a > b, a >= b, a <= b, a < b, a == b, a != b, !(a > b), !(a <= b));
    note("from double", (int) a, (long) a, (char) a, Math.round(a), Double.toString(a).hashCode());
    noteReals("parsed", Double.parseDouble(Double.toString(a)));
  }

  static void big(BigInteger a, BigInteger b) {
    BigInteger odd = b.abs().setBit(0);
    BigDecimal ratio = new BigDecimal(a).divide(new BigDecimal(odd), 12, RoundingMode.HALF_UP);
    for (Object value : new Object[] {a.multiply(b).pow(5), a.divide(odd), a.gcd(b), ratio,
             a.modPow(odd, odd.nextProbablePrime()), a.abs().sqrt(), a.shiftLeft(70).xor(b)})
      note("big", value.toString().hashCode());
  }

  public static void main(String[] arguments) {
    random = new Random(new Scanner(System.in).nextLong());
    for (int round = 0; round < 1500; round++) {
      ints((int) anyLong(), (int) anyLong());
      narrow((byte) anyLong(), (short) anyLong(), (char) anyLong());
      longs(anyLong(), anyLong());
      floats((float) anyDouble(), (float) anyDouble());
      doubles(anyDouble(), anyDouble());
      if (round % 150 == 0)
        big(BigInteger.valueOf(anyLong()).pow(3), BigInteger.valueOf(anyLong()));
    }
    for (int exponent = 0; exponent < 16; exponent++)
      noteReals("powers", Math.pow(2, exponent * 4), Math.pow(10, exponent), Math.pow(-3, exponent),
          Math.log10(Math.pow(10, exponent)), Math.cbrt(exponent), Math.hypot(3, exponent));
    SUMS.forEach((name, sum) -> System.out.println(name + " " + sum));
  }
}

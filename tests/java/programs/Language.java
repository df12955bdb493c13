import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** The constructs of the language, and the order in which things happen. */
class Language {
  static int counter;
  long wide = 1L << 60;
  int narrow;
  Integer boxed = 5;

  static <T> T say(T value) {
    System.out.println(value);
    return value;
  }

  enum Suit {
    FRUIT {
      @Override
      int worth() {
        return 2;
      }
    },
    BELL;

    int worth() { return ordinal(); }
  }

  sealed interface Shape permits Dot, Pair {}
  record Dot() implements Shape {}
  record Pair(int a, long b, double c, char d, boolean e, String 이름, byte g) implements Shape {}

  interface Named {
    String TAG = say("Named is initialised");
    default String name() { return "named"; }
  }
  interface Titled extends Named {
    @Override
    default String name() {
      return "titled " + Named.super.name();
    }
  }
  static class Base {
    static final int CONSTANT = 4;
    static int shared = say(1);
    int value = 1;
    Base() { say("made as " + describe()); }
    String describe() { return "base"; }
    private String own() { return "base's own"; }
  }
  static class Derived extends Base implements Named, Titled, Cloneable {
    static { say("Derived is initialised"); }
    int value = 2;
    @Override
    String describe() {
      return super.describe() + " " + value + " " + super.value;
    }
    String own() { return "derived's own"; }
    @Override
    public Derived clone() throws CloneNotSupportedException {
      return (Derived) super.clone();
    }
  }
  /** ArrayList has a method of this name too, which only its own package sees. */
  @SuppressWarnings("serial")
  static class Hand extends ArrayList<String> {
    Object elementData(int index) { return "not this"; }
  }
  class Inner {
    long next() { return wide++ + narrow++; }
  }

  static void classes() throws CloneNotSupportedException {
    say(Base.CONSTANT);
    say(Derived.shared);
    Derived derived = new Derived().clone();
    Base base = derived;
    say(base.describe() + base.value + derived.name() + base.own() + derived.own());
    Hand hand = new Hand();
    hand.add("card");
    say(hand.get(0) + hand.elementData(0));
    Object local = new Object() {
      @Override
      public String toString() {
        return null;
      }
    };
    say(local + "" + local.getClass().getName() + local.getClass().getSimpleName());
    say(List.of(int.class, long[][].class, Named.class, Suit.FRUIT.getDeclaringClass(),
        Inner[].class.getSimpleName(), Inner.class.getCanonicalName(),
        Derived.class.getSuperclass()));
    say(Arrays.toString(Suit.values()) + Suit.valueOf("FRUIT").worth() + Suit.BELL.worth());
    Object grid = new Integer[2][3][];
    say(List.of(grid instanceof Number[][][], grid instanceof Object[], grid instanceof int[],
        grid instanceof Serializable, new int[0] instanceof Cloneable, grid.equals(grid)));
  }

  static void records() {
    Pair pair = new Pair(1, -1L << 55, Double.NaN, '가', true, null, (byte) -1);
    Shape shape = new Pair(1, -1L << 55, Double.NaN, '가', true, null, (byte) -1);
    say(pair + " " + pair.hashCode() + pair.equals(shape) + pair.equals(new Dot()) + new Dot());
    say(pair.equals(new Pair(1, -1L << 55, Double.NaN, '가', true, "x", (byte) -1)));
    if (shape instanceof Pair same && same.e())
      say(same.d());
  }

  static void lambdas() {
    long big = 1L << 62;
    double half = 0.5;
    BiFunction<Integer, Long, String> both = (a, b) -> a + b + big + " " + half;
    Function<Integer, Long> widened = Long::valueOf;
    ToDoubleFunction<Long> unboxed = Long::longValue;
    ToLongFunction<List<Integer>> counted = List::size;
    LongToDoubleFunction root = Math::sqrt;
    IntFunction<int[]> row = int[] ::new;
    Supplier<ArrayDeque<String>> made = ArrayDeque::new;
    Supplier<String> bound = "text" ::toUpperCase;
    Runnable marked = (Runnable & Serializable & Cloneable) () -> counter++;
    marked.run();
    say(List.of(both.apply(1, 2L), widened.andThen(x -> x << 40).apply(3),
        unboxed.applyAsDouble(big), counted.applyAsLong(List.of(1)), root.applyAsDouble(big),
        row.apply(2).length, made.get(), bound.get(), marked instanceof Cloneable,
        marked instanceof Serializable));
  }

  static void boxing() {
    Integer a = 127, b = 127, c = 128, d = 128;
    Long e = 127L, f = 127L, g = 1000L, h = 1000L;
    String joined = "a" + counter;
    say(List.of(a == b, c != d, c.equals(d), c <= d, e == f, g == h, e.equals(127), joined == "a1",
        joined.intern() == "a1", "a" + 1 == "a1", (Character) 'a' == (Character) 'a'));
  }

  static int order(int a, int b) {
    int[] row = {0, 0, 0};
    long[] longs = {5};
    double[] doubles = {1};
    Language holder = new Language();
    row[a] = a = 2;
    b += b++ + ++b * (a > 1 ? b-- : a);
    long sum = longs[0]++ + (longs[0] <<= 58) + holder.wide-- + holder.narrow++ + holder.boxed++;
    say(Arrays.toString(row) + sum + doubles[0]++ + (row[0] = 7) + holder.new Inner().next());
    StringBuilder text = new StringBuilder("x");
    say("" + text + text.append('y') + null + 1.5f + (char) (a + 97) + (byte) 200 + "\u0001\0😀");
    Math.abs(sum);
    return a - (a = b) + a;
  }

  @SuppressWarnings({"fallthrough", "finally"})
  static int jumps(int n) {
    int sum = 0;
  outer:
    for (int i = 0;; i++) {
      try {
        switch (i) {
          case 0: sum++;
          case 1: continue;
          case 2:
            do {
              if (++sum % 3 == 0)
                continue outer;
            } while (true);
          case 3: throw new IllegalStateException();
          default:
            if (i > n)
              break outer;
        }
        sum += switch (i * 1000) {
          case 4000 -> 1;
          case -7, 6000 -> {
            yield 10 / (i - 6);
          }
          default -> 2;
        };
      } catch (IllegalStateException | ArithmeticException caught) {
        sum *= 2;
      } finally {
        synchronized (Language.class) {
          sum += 100;
        }
      }
    }
    switch (n % 2 == 0 ? "Aa" : "BB") {
      case "Aa" -> sum++;
      case "BB" -> sum--;
      default -> sum = 0;
    }
    switch (Suit.values()[n % 2]) {
      case FRUIT -> sum *= 3;
      case BELL -> sum *= 5;
    }
    try {
      return sum / (n - 5);
    } finally {
      if (n == 5)
        return -sum;
    }
  }

  /** Each type in each of the four slots that have an instruction of their own. */
  static double slots(float a, float b, float c, float d) {
    float e = a = b = c = d = a + b + c + d;
    return e + 2f;
  }
  static double slots(long a, long b) { return a = b = a + b + 1L; }
  static double slots(int a, long b, long c) { return a = (int) (b = c = a + b + c); }
  static double slots(double a, double b) { return a = b = a + b; }
  static double slots(int a, double b, double c) { return b = c = a + b + c; }
  static float slots(Object a, Object b) {
    a = b = a == b ? a : null;
    return a == null ? 0f : 1f;
  }

  public static void main(String[] arguments) throws Exception {
    classes();
    records();
    lambdas();
    boxing();
    say(order(1, 3));
    for (int n = 3; n < 9; n++) say(jumps(n));
    say(slots(1, 2, 3, 4) + slots(1L, 2L) + slots(1, 2L, 3L) + slots(1.0, 2.0) + slots(1, 2.0, 3.0)
        + slots("", ""));
    float[] floats = {0.1f};
    say(floats[0] * 3);
  }
}

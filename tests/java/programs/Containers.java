import java.awt.Point;
import java.sql.Array;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

/** Every collection under the same random operations, and streams. An editor added one import. */
class Containers {
  enum Fruit { APPLE, LIME, PLUM }

  record Clash(int value) implements Comparable<Clash> {
    @Override
    public int hashCode() {
      return value % 2;
    }
    @Override
    public boolean equals(Object other) {
      return other instanceof Clash clash && clash.value == value;
    }
    @Override
    public int compareTo(Clash other) {
      return value - other.value;
    }
  }

  static final Random RANDOM = new Random(7);

  static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

  static void exercise(Collection<Integer> items) {
    for (int round = 0; round < 300; round++) {
      Integer item = RANDOM.nextInt(400) - 50;
      if (round % 3 == 0)
        items.remove(item);
      else
        items.add(item);
      if (items instanceof Queue<Integer> queue && round % 7 == 0)
        queue.poll();
      if (items instanceof Deque<Integer> deque && round % 5 == 0)
        deque.addFirst(deque.isEmpty() ? 0 : deque.pollLast());
    }
    items.removeIf(item -> item % 3 != 0);
    show(items.getClass().getSimpleName(), items, items.toArray(new Integer[0]).length);
  }

  static void exercise(Map<String, Integer> counts) {
    for (int round = 0; round < 200; round++) {
      counts.merge("k" + RANDOM.nextInt(40), 1, Integer::sum);
      counts.remove("k" + RANDOM.nextInt(90));
    }
    show(counts, counts.hashCode(), counts.computeIfAbsent("new", String::length));
  }

  static void collections() {
    List.<Collection<Integer>>of(new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(),
            new Stack<>(), new Vector<>(), new PriorityQueue<>(Comparator.reverseOrder()),
            new HashSet<>(), new LinkedHashSet<>(), new TreeSet<>(), new ConcurrentLinkedQueue<>(),
            new ConcurrentLinkedDeque<>(), new LinkedBlockingDeque<>(), new LinkedBlockingQueue<>(),
            new ArrayBlockingQueue<>(999), new PriorityBlockingQueue<>(),
            new CopyOnWriteArrayList<>(), new ConcurrentSkipListSet<>(),
            new LinkedTransferQueue<>(), Collections.synchronizedList(new ArrayList<>()))
        .forEach(Containers::exercise);
    List.<Map<String, Integer>>of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>(),
            new Hashtable<>(), new ConcurrentHashMap<>(), new ConcurrentSkipListMap<>())
        .forEach(Containers::exercise);

    Set<Clash> clashes = new HashSet<>();
    for (int round = 0; round < 90; round++) clashes.add(new Clash(RANDOM.nextInt(99)));
    BitSet bits = new BitSet();
    bits.set(3, 130);
    bits.clear(64);
    Map<Object, Integer> weak = new WeakHashMap<>(new IdentityHashMap<>(Map.of(Fruit.LIME, 1)));
    show(clashes, bits.nextClearBit(3), bits.cardinality(), bits.toLongArray(), weak,
        EnumSet.complementOf(EnumSet.of(Fruit.LIME)), new EnumMap<>(Map.of(Fruit.PLUM, 1)),
        new TreeSet<>(Set.of(1, 5, 9)).ceiling(2), Optional.of(new Point(1, 2)));
  }

  static void arrays() {
    int[] ints = RANDOM.ints(3000, 0, 99).toArray();
    long[] longs = RANDOM.longs(70).toArray();
    Integer[] boxed = Arrays.stream(ints).boxed().toArray(Integer[] ::new);
    Arrays.sort(ints);
    Arrays.sort(longs);
    Arrays.sort(boxed, Comparator.<Integer, Integer>comparing(each -> each % 10).reversed());
    List<Integer> list = new ArrayList<>(Arrays.asList(boxed).subList(0, 20));
    Collections.shuffle(list, RANDOM);
    Collections.rotate(list, 3);
    show(Arrays.binarySearch(ints, 50), Arrays.hashCode(ints), Arrays.copyOfRange(longs, 60, 72),
        list, Arrays.equals(ints, ints.clone()), Arrays.mismatch(longs, Arrays.copyOf(longs, 33)),
        Arrays.compare("banana split".toCharArray(), "banana spoon".toCharArray()),
        new boolean[2][1]);
  }

  static void streams() {
    List<String> words = List.of("do", "su", "dosu", "koosaga", "cubelover", "돌");
    show(words.stream().collect(
             Collectors.groupingBy(String::length, TreeMap::new, Collectors.joining("+"))),
        words.stream().flatMapToInt(String::chars).distinct().sorted().skip(2).summaryStatistics(),
        words.stream().collect(
            Collectors.partitioningBy(word -> word.contains("o"), Collectors.counting())),
        Stream.iterate(new long[] {1, 2}, f -> new long[] {f[1], f[0] + f[1]})
            .limit(90)
            .mapToLong(f -> f[0])
            .max(),
        IntStream.rangeClosed(1, 1000)
            .parallel()
            .filter(n -> n % 3 == 0)
            .mapToDouble(n -> n)
            .average(),
        words.parallelStream().map(String::toUpperCase).sorted().collect(Collectors.toList()));
    AtomicLong total = new AtomicLong(1L << 53);
    AtomicIntegerArray counts = new AtomicIntegerArray(2);
    show(total.incrementAndGet(), new AtomicInteger(Integer.MAX_VALUE).addAndGet(1),
        counts.addAndGet(1, 4), new AtomicBoolean().compareAndSet(false, true),
        new AtomicReference<>("a").getAndSet("b"), ThreadLocalRandom.current().nextInt(1),
        (int) Math.random(), new SplittableRandom(1).nextInt());
  }

  public static void main(String[] arguments) {
    collections();
    arrays();
    streams();
  }
}

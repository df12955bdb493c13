import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.*;
import java.util.regex.Pattern;

/** The input's first byte chooses the way in which the rest is read. Then come ways of writing. */
class Texts {
  static Object read(int way) throws IOException {
    List<Object> seen = new ArrayList<>();
    switch (way) {
      case 'a' -> {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = reader.readLine()) != null;)
          seen.add(Collections.list(new StringTokenizer(line)));
        reader.close();
      }
      case 'b' -> {
        Scanner scanner = new Scanner(System.in);
        Collections.addAll(seen, scanner.nextInt(), scanner.nextLong(), scanner.nextLine(),
            scanner.nextDouble(), scanner.hasNextInt(), scanner.next(), scanner.nextBigInteger(),
            scanner.hasNext());
      }
      case 'c' -> {
        StreamTokenizer tokens = new StreamTokenizer(new InputStreamReader(System.in, "UTF-8"));
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) seen.add(tokens.toString());
      }
      case 'd' -> {
        for (int each; (each = System.in.read()) >= 0;) seen.add(each);
      }
      case 'e' -> seen.add(new DataInputStream(System.in).read(new byte[1 << 16], 0, 1 << 16));
      case 'f' -> seen.add(new BufferedReader(new FileReader("/dev/stdin")).lines().toList());
      case 'g' -> seen.add(Files.readAllLines(Paths.get("/dev/stdin")));
      case 'h' -> seen.add(new Scanner(new File("/dev/stdin")).tokens().count());
      case 'i' -> seen.add(Files.lines(Path.of("/dev/stdin")).toList());
      default -> seen.add(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
    }
    return seen;
  }

  static void write() throws IOException {
    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    out.printf("%5d|%-6s|%08.3f|%,d|%x|%e|%c|%b|%10.2s|%+d%n", 42, "돌", Math.PI, 1234567890123L,
        -1, 0.00012, 'z', null, "abc", 7);
    out.println(
        new DecimalFormat("#,##0.00").format(12345.675) + NumberFormat.getInstance().format(1e6));
    out.println(String.format(Locale.KOREA, "%.1f", 0.25) + 1e21 + 100f + Long.toBinaryString(-5));
    out.println(Arrays.toString(" a,  b,,c ".trim().split("\\s*,\\s*"))
        + "Ab가😀".toUpperCase().codePoints().count());
    out.println(Pattern.compile("(\\d+)-(?<rest>[a-z가-힣]+)")
            .matcher("12-돌 3-x")
            .replaceAll("${rest}$1"));
    out.println(new StringBuilder("dosu").reverse().insert(1, 2.5).deleteCharAt(0) + "ab".repeat(2)
        + String.join("/", "a", "b"));
    out.println(new File("input.txt").exists() + " " + Files.exists(Path.of("input.txt"))
        + System.getenv("NO_SUCH") + System.console());
    out.println(Duration.between(Instant.now(), Instant.now()).toDays() + System.lineSeparator()
        + System.getProperty("BOJ"));
    out.println(Thread.currentThread().getStackTrace()[2].getMethodName()
        + Texts.class.getResourceAsStream("none")
        + System.getProperty("sun.java.command").contains("local")
        + (LocalDateTime.now().getYear() > 2000));
    out.flush();
    try (OutputStream direct = new FileOutputStream(FileDescriptor.out)) {
      direct.write('!');
    }
    // It is never flushed, so it is never seen.
    new PrintWriter(System.err).print("lost");
  }

  public static void main(String[] arguments) throws IOException {
    System.out.println(read(new FileInputStream(FileDescriptor.in).read()));
    write();
  }
}

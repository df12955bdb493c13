import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.lang.model.SourceVersion;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import nimbell.NewerJava;

/**
 * Compiles Main.java to program.jar, whatever its classes and its package are called. No name of
 * the program's becomes a file's name, so Hangul ones work in any locale.
 */
final class NimbellBuild {
  private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

  private final ClassLoader loader = new ClassLoader() {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (!classes.containsKey(name))
        throw new ClassNotFoundException(name);
      byte[] bytes = classes.get(name).toByteArray();
      return defineClass(name, bytes, 0, bytes.length);
    }
  };

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    NimbellBuild build = new NimbellBuild();
    byte[] source = Files.readAllBytes(Paths.get("Main.java"));
    String text = new String(source, StandardCharsets.UTF_8);
    NewerJava newer = new NewerJava(text);
    boolean isNewer = SourceVersion.latest().ordinal() > NewerJava.JUDGES_RELEASE;
    boolean suitsJudge =
        isNewer && build.compile(text, newer, "--release", "" + NewerJava.JUDGES_RELEASE);
    if (!suitsJudge && !build.compile(text, null))
      System.exit(1);
    Optional<String> main = build.mainClass();
    if (!main.isPresent()) {
      System.err.println("error: no class has public static void main(String[])");
      System.exit(1);
    }
    build.writeJar(main.get());
    String notes = newer.notes() + build.notesOnNames(main.get());
    System.err.write(notes.getBytes(StandardCharsets.UTF_8));
    System.err.flush();
  }

  /** Without a listener, the errors are printed. */
  private boolean compile(String text, NewerJava listener, String... more) {
    classes.clear();
    JavaFileObject source =
        new SimpleJavaFileObject(URI.create("file:/Main.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
          }

          @Override
          public String getName() {
            return "Main.java";
          }

          @Override
          public boolean isNameCompatible(String name, Kind wanted) {
            return !name.endsWith("-info");
          }
        };
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files = inMemory(javac.getStandardFileManager(null, null, null));
    List<String> options = new ArrayList<>(Arrays.asList("-proc:none", "-g"));
    options.addAll(Arrays.asList(more));
    return javac.getTask(null, files, listener, options, null, Arrays.asList(source)).call();
  }

  private JavaFileManager inMemory(JavaFileManager files) {
    return new ForwardingJavaFileManager<JavaFileManager>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("file:/class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
          }
        };
      }
    };
  }

  /** Where several have a main method, the judge's own name for it comes first. */
  private Optional<String> mainClass() {
    return classes.keySet()
        .stream()
        .filter(this::hasMain)
        .min(Comparator.comparing(name -> !isCalledMain(name)));
  }

  private static boolean isCalledMain(String name) { return ("." + name).endsWith(".Main"); }

  private boolean hasMain(String name) {
    try {
      load(name).getMethod("main", String[].class);
      return true;
    } catch (ReflectiveOperationException absent) {
      return false;
    }
  }

  /** It is not initialised, so none of the program runs here. */
  private Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(name, false, loader);
  }

  private String notesOnNames(String main) throws ClassNotFoundException {
    StringBuilder notes = new StringBuilder("nimbell-note mainClass 0 " + main + "\n");
    for (String name : classes.keySet()) {
      boolean isOther = !name.equals(main) && !name.contains("$");
      if (isOther && Modifier.isPublic(load(name).getModifiers()))
        notes.append("nimbell-note publicClass 0 " + name + "\n");
    }
    return notes.toString();
  }

  private void writeJar(String main) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, main);
    try (JarOutputStream jar =
             new JarOutputStream(Files.newOutputStream(Paths.get("program.jar")), manifest)) {
      for (Map.Entry<String, ByteArrayOutputStream> made : classes.entrySet()) {
        jar.putNextEntry(new JarEntry(made.getKey().replace('.', '/') + ".class"));
        made.getValue().writeTo(jar);
      }
    }
  }
}

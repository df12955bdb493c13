import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles Main.java to program.jar, whatever its classes and its package are called. No name of
 * the program's becomes a file's name, so Hangul ones work in any locale.
 */
final class NimbellBuild {
  private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

  public static void main(String[] arguments) throws IOException {
    NimbellBuild build = new NimbellBuild();
    byte[] source = Files.readAllBytes(Paths.get("Main.java"));
    if (!build.compile(new String(source, StandardCharsets.UTF_8)))
      System.exit(1);
    Optional<String> main = build.mainClass();
    if (!main.isPresent()) {
      System.err.println("error: no class has public static void main(String[])");
      System.exit(1);
    }
    build.writeJar(main.get());
  }

  private boolean compile(String text) {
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
    return javac
        .getTask(null, files, null, Arrays.asList("-proc:none", "-g"), null, Arrays.asList(source))
        .call();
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
    ClassLoader loader = new ClassLoader() {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name))
          throw new ClassNotFoundException(name);
        byte[] bytes = classes.get(name).toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
    return classes.keySet()
        .stream()
        .filter(name -> hasMain(name, loader))
        .min(Comparator.comparing(name -> !("." + name).endsWith(".Main")));
  }

  private static boolean hasMain(String name, ClassLoader loader) {
    try {
      // It is not initialised, so none of the program runs here.
      Class.forName(name, false, loader).getMethod("main", String[].class);
      return true;
    } catch (ReflectiveOperationException absent) {
      return false;
    }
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

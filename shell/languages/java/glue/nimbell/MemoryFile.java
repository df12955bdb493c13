package nimbell;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** The source, or a class file that javac reads or writes. */
final class MemoryFile extends SimpleJavaFileObject {
  private static final URI NOWHERE = URI.create("memory:/");

  private final String name;
  private final String text;

  private MemoryFile(Kind kind, String name, String text) {
    super(NOWHERE, kind);
    this.name = name;
    this.text = text;
  }

  static JavaFileObject source(String name, String text) {
    return new MemoryFile(Kind.SOURCE, name, text);
  }

  static JavaFileObject ofClass(String name) { return new MemoryFile(Kind.CLASS, name, null); }

  @Override
  public String getName() {
    return name;
  }

  /** A public class may have any name. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind wanted) {
    return kind == wanted && simpleName.endsWith("-info") == name.endsWith("-info");
  }

  @Override
  public CharSequence getCharContent(boolean ignoreErrors) {
    return text;
  }

  @Override
  public InputStream openInputStream() {
    return new ByteArrayInputStream(Compiler.read(name));
  }

  @Override
  public OutputStream openOutputStream() {
    return new ByteArrayOutputStream() {
      @Override
      public void close() {
        Compiler.write(name, toByteArray());
      }
    };
  }
}

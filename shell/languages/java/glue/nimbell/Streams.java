package nimbell;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The methods of Files that programs use on their input and output, done with java.io. */
final class Streams {
  private Streams() {}

  static InputStream reading(Path path) throws IOException {
    try {
      return new FileInputStream(path.toString());
    } catch (FileNotFoundException absent) {
      throw new NoSuchFileException(path.toString());
    }
  }

  static OutputStream writing(Path path) throws IOException {
    return new FileOutputStream(path.toString());
  }

  static byte[] bytes(Path path) throws IOException { return reading(path).readAllBytes(); }

  static Stream<String> lines(Path path, Charset charset) throws IOException {
    return Files.newBufferedReader(path, charset).lines();
  }

  static boolean exists(Path path) { return path.toFile().exists(); }
}

package nimbell;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;

/** What the JVM tells a program about the machine that it is on. */
final class Platform {
  private Platform() {}

  static Map<String, String> properties(String flags) {
    Map<String, String> properties = new HashMap<>();
    for (String name : new String[] {"file.encoding", "native.encoding", "sun.jnu.encoding"})
      properties.put(name, "UTF-8");
    for (String name : new String[] {"java.home", "java.io.tmpdir", "user.dir", "user.home"})
      properties.put(name, "/");
    properties.put("user.name", "student");
    properties.put("user.language", "en");
    properties.put("os.name", "Linux");
    properties.put("os.arch", "amd64");
    properties.put("os.version", "1");
    properties.put("java.vm.name", "OpenJDK");
    properties.put("java.class.path", ".");
    properties.put("sun.java.command", "Main");
    properties.put("file.separator", "/");
    properties.put("path.separator", ":");
    properties.put("line.separator", "\n");
    for (String flag : flags.split(" ")) {
      int equals = flag.indexOf('=');
      if (flag.startsWith("-D"))
        properties.put(flag.substring(2, equals), flag.substring(equals + 1));
    }
    // With no threads of its own, the pool leaves a parallel stream's work to its caller.
    properties.put("java.util.concurrent.ForkJoinPool.common.parallelism", "0");
    return properties;
  }

  static ZoneId zone() { return ZoneOffset.UTC; }

  static byte[][] environment() { return new byte[0][]; }
}

import java.util.Map;
import java.util.jar.JarFile;

/** Runs a jar, and logs where it is. See samples_in() in core/check/logs/logs.hpp. */
final class NimbellProfile {
  private static final int MILLISECONDS_A_SAMPLE = 10;

  public static void main(String[] arguments) throws Exception {
    String main;
    try (JarFile jar = new JarFile(arguments[0])) {
      main = jar.getManifest().getMainAttributes().getValue("Main-Class");
    }
    Thread sampler = new Thread(NimbellProfile::sampleUntilExit);
    sampler.setDaemon(true);
    sampler.start();
    java.lang.reflect.Method start = Class.forName(main).getMethod("main", String[].class);
    start.setAccessible(true);
    start.invoke(null, (Object) new String[0]);
  }

  private static void sampleUntilExit() {
    try {
      while (true) {
        Thread.sleep(MILLISECONDS_A_SAMPLE);
        for (Map.Entry<Thread, StackTraceElement[]> stack : Thread.getAllStackTraces().entrySet()) {
          // Main may only be waiting for a thread that it has started.
          if (stack.getKey().getState() == Thread.State.RUNNABLE)
            log(stack.getValue());
        }
      }
    } catch (InterruptedException stopped) {
      // The program has interrupted every thread, and the samples so far must do.
    }
  }

  private static void log(StackTraceElement[] calls) {
    for (StackTraceElement call : calls) {
      if ("Main.java".equals(call.getFileName())) {
        System.err.println("nimbell: at Main.java:" + call.getLineNumber());
        return;
      }
    }
  }
}

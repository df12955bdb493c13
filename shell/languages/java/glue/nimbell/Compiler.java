package nimbell;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.PrintWriter;
import java.io.StringWriter;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;

/** Starts javac by its own classes, since its public way in looks for plugins and files. */
final class Compiler {
  private Compiler() {}

  /** The names of a package's classes, in java.base or else in the other modules. */
  static native String[] classesIn(boolean isBase, String packageName);

  static native byte[] read(String className);

  static native void write(String className, byte[] contents);

  /** Gives javac's log, or null if there is no error. */
  static String compile(String name, String source) {
    StringWriter log = new StringWriter();
    Context context = new Context();
    context.put(Log.errKey, new PrintWriter(log, true));
    return builds(context, name, source) ? null : log.toString();
  }

  /** Gives the errors as notes, or null if there is none. */
  static String compileForJudge(String name, String source) {
    NewerJava newer = new NewerJava(source);
    Context context = new Context();
    context.put(Log.errKey, new PrintWriter(new StringWriter()));
    context.put(DiagnosticListener.class, newer);
    Options.instance(context).put("--source", "" + NewerJava.JUDGES_RELEASE);
    return builds(context, name, source) ? null : newer.notes();
  }

  private static boolean builds(Context context, String name, String source) {
    context.put(JavaFileManager.class, new MemoryFiles());
    // The names of variables are for the messages of NullPointerExceptions.
    Options.instance(context).put("-g", "-g");

    JavaCompiler javac = JavaCompiler.instance(context);
    javac.compile(List.of(MemoryFile.source(name, source)), List.nil(), null, List.nil());
    return javac.errorCount() == 0;
  }
}

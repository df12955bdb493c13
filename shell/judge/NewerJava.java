package nimbell;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/**
 * Hears the errors of a build for the judge's release. If a later release builds the source, they
 * are the features that are too new.
 */
public final class NewerJava implements DiagnosticListener<JavaFileObject> {
  public static final int JUDGES_RELEASE = 15;

  private final String source;
  private final Map<Long, String> byLine = new TreeMap<>();

  public NewerJava(String source) { this.source = source; }

  @Override
  public void report(Diagnostic<? extends JavaFileObject> error) {
    if (error.getKind() != Diagnostic.Kind.ERROR || error.getLineNumber() < 1)
      return;
    String[] message = error.getMessage(Locale.ROOT).split("\n");
    String feature = source.split("\r\n|\r|\n", -1)[(int) error.getLineNumber() - 1];
    if (error.getCode().contains("not.supported.in.source")) {
      feature = message[0];
    } else if (error.getCode().contains("cant.resolve") && message.length > 1) {
      // Such as "symbol: class Pile". A record is taken for a method, and is then not found.
      String symbol = message[1].trim().replaceFirst("symbol: +\\w+ ", "");
      if (source.contains("record " + symbol))
        return;
      feature = symbol;
    }
    byLine.putIfAbsent(error.getLineNumber(), feature.trim());
  }

  /** As shell/cli/check/notes.hpp describes them. */
  public String notes() {
    StringBuilder notes = new StringBuilder();
    byLine.forEach(
        (line, words) -> notes.append("nimbell-note newerFeature " + line + " " + words + "\n"));
    return notes.toString();
  }
}

package nimbell;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;

/** How English and Korean write numbers. */
final class Numbers {
  private Numbers() {}

  static void fill(DecimalFormatSymbols symbols) {
    symbols.setZeroDigit('0');
    symbols.setDigit('#');
    symbols.setMinusSign('-');
    symbols.setDecimalSeparator('.');
    symbols.setMonetaryDecimalSeparator('.');
    symbols.setGroupingSeparator(',');
    symbols.setMonetaryGroupingSeparator(',');
    symbols.setPatternSeparator(';');
    symbols.setExponentSeparator("E");
    symbols.setPercent('%');
    symbols.setPerMill('\u2030');
    symbols.setInfinity("\u221e");
    symbols.setNaN("NaN");
  }

  static NumberFormat plain(Locale locale) {
    return new DecimalFormat("#,##0.###", new DecimalFormatSymbols(locale));
  }

  static NumberFormat usual() { return plain(Locale.getDefault()); }
}

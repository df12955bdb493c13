// java.text and java.time. The data of locales and zones is large and slow to load, so numbers are
// written in one way only, and the clock is at UTC.
import { callVirtual, construct } from "../runtime/initialisation.ts";
import { textOf } from "../runtime/strings.ts";
import { type Instance, Unsupported } from "../values.ts";
import { glue, type Overrides } from "./overrides.ts";

/** The locales that write numbers as 1,234.5. */
const KNOWN_LOCALES = /^(|en|en_US|en_GB|ko|ko_KR|ja|ja_JP|zh|zh_CN)$/;

function fillSymbols(symbols: Instance, locale: Instance): void {
  const name = textOf(callVirtual(locale, "toString()Ljava/lang/String;") as Instance);
  if (!KNOWN_LOCALES.test(name)) throw new Unsupported(`the locale ${name}`);
  symbols.locale = locale;
  symbols.currencyInitialized = 1;
  glue("Numbers", "fill")(symbols);
}

const LOCALE = "Ljava/util/Locale;";

export const TEXT: Overrides = {
  "java/text/DecimalFormatSymbols": {
    initialize: fillSymbols,
    [`getInstance(${LOCALE})Ljava/text/DecimalFormatSymbols;`]: (locale: Instance) =>
      construct("java/text/DecimalFormatSymbols", LOCALE, locale),
  },
  "java/time/ZoneId": { systemDefault: glue("Platform", "zone") },
  "java/text/NumberFormat": {
    [`getNumberInstance(${LOCALE})Ljava/text/NumberFormat;`]: glue("Numbers", "plain"),
    [`getInstance(${LOCALE})Ljava/text/NumberFormat;`]: glue("Numbers", "plain"),
    "getNumberInstance()Ljava/text/NumberFormat;": glue("Numbers", "usual"),
    "getInstance()Ljava/text/NumberFormat;": glue("Numbers", "usual"),
  },
};

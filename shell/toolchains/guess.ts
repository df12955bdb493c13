// Tells a program's language from its text.
import { LANGUAGES, type Language, TOOLCHAINS } from "./list.ts";

/** Between signs of equal weight, the earlier language in the list wins. */
export function guessLanguage(source: string): Language | undefined {
  return LANGUAGES.flatMap((language) =>
    TOOLCHAINS[language].signs.map((sign) => ({ language, ...sign })),
  )
    .sort((one, other) => other.weight - one.weight)
    .find(({ pattern }) => pattern.test(source))?.language;
}

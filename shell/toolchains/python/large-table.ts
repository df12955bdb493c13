/**
 * Many accepted solutions fill a table for the judge's largest input before they read any.
 * That is slow on every test, and only the number in their text tells it from an endless loop.
 */
export function fillsLargeTable(source: string): boolean {
  const code = source.replace(/#.*|setrecursionlimit.*/g, "");
  return /\b\d(_?\d){6}\b|\b10 *\*\* *[67]\b|\de[67]\b/.test(code);
}

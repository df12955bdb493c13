const encoder = new TextEncoder();

/**
 * Embind copies bytes at once, where it would convert a string character by character.
 * Inputs are nearly always ASCII, which encodeInto() handles many times faster than encode().
 */
export function utf8(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  return encoder.encodeInto(text, bytes).read === text.length ? bytes : encoder.encode(text);
}

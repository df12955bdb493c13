const encoder = new TextEncoder();

/**
 * Embind copies bytes at once, where it would convert a string character by character.
 * Inputs are nearly always ASCII, which encodeInto() handles many times faster than encode().
 * That is returned in `room`, which has the text's length.
 */
export function utf8(text: string, room: Uint8Array = new Uint8Array(text.length)): Uint8Array {
  return encoder.encodeInto(text, room).read === text.length ? room : encoder.encode(text);
}

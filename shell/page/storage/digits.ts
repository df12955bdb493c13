// JSON that is mostly numbers, in a quarter of its length. CompressionStream would do better, but a
// page that is being left cannot wait for it.

/** Any other character is a tilde and its code in five digits. */
const SYMBOLS = " 0123456789\\nr~";
const BASE = SYMBOLS.length;

/** Four symbols make one UTF-16 unit, which is always below the surrogates. */
const PLACES = [1, BASE, BASE ** 2, BASE ** 3];

/** Null if that would not even halve it. It may gain spaces at its end, which JSON allows. */
export function packDigits(json: string): string | null {
  const symbolOf = Int8Array.from({ length: 128 }, (_, code) =>
    SYMBOLS.slice(0, -1).indexOf(String.fromCharCode(code)),
  );
  const units = new Uint16Array(json.length >> 1);
  let count = 0;
  const put = (symbol: number) => {
    units[count >> 2] = (units[count >> 2] ?? 0) + symbol * (PLACES[count++ & 3] ?? 0);
  };
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    const symbol = symbolOf[code] ?? -1;
    if (symbol >= 0) put(symbol);
    else for (const each of `~${String(code).padStart(5, "0")}`) put(SYMBOLS.indexOf(each));
    if (count > 4 * units.length) return null;
  }
  return new TextDecoder("utf-16le").decode(units.subarray(0, Math.ceil(count / 4)));
}

export function unpackDigits(packed: string): string {
  const bytes = new Uint8Array(4 * packed.length);
  for (let at = 0; at < bytes.length; at++) {
    const symbol = Math.floor(packed.charCodeAt(at >> 2) / (PLACES[at & 3] ?? 1)) % BASE;
    bytes[at] = SYMBOLS.charCodeAt(symbol);
  }
  const text = new TextDecoder().decode(bytes);
  return text.replace(/~(\d{5})/g, (_, code) => String.fromCharCode(code));
}

/** Text from Windows or an old Mac, as an editor and a compiler should have it. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

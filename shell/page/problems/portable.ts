// A problem's files as JSON, for a link and for the file of saved work. docs/links.md has the format.
import type { Bytes, Folder, FolderFile } from "../../sandbox/protocol.ts";

type Contents = string | { base64: string } | { link: string };

export interface PortableFolder {
  name: string;
  files: Record<string, Contents>;
}

export const bytesOfText = (text: string): Bytes => new TextEncoder().encode(text);

function contentsOf({ bytes, isLink }: FolderFile): Contents {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return isLink ? { link: text } : text;
  } catch {
    return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}

export function toPortable({ name, files }: Folder): PortableFolder {
  return { name, files: Object.fromEntries(files.map((file) => [file.path, contentsOf(file)])) };
}

function fileFrom([path, contents]: [string, unknown]): FolderFile {
  if (typeof contents === "string") return { path, bytes: bytesOfText(contents), isLink: false };
  const { link, base64 } = Object(contents);
  if (typeof link === "string") return { path, bytes: bytesOfText(link), isLink: true };
  if (typeof base64 !== "string") throw new TypeError(path);
  return {
    path,
    bytes: Uint8Array.from(atob(base64), (unit) => unit.charCodeAt(0)),
    isLink: false,
  };
}

/** Null if it is damaged. */
export function fromPortable(value: unknown): Folder | null {
  const { name, files } = Object(value);
  try {
    const isWhole = typeof name === "string" && files?.constructor === Object;
    return isWhole ? { name, files: Object.entries(files).map(fileFrom) } : null;
  } catch {
    return null;
  }
}

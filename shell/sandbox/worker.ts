// What every sandboxed worker does first.
import { expose } from "comlink";
import { type Files, unpacked } from "./protocol.ts";

let files: Files = {};

// Libraries fetch their own parts, which the page has sent along instead.
globalThis.fetch = async (address) => unpacked(files, String(address).split("/").at(-1) ?? "");

/** Offers an object's methods to the page. */
export function serve(service: object): void {
  const open = ({ data, ports: [port] }: MessageEvent<Files>) => {
    files = data;
    expose(service, port);
  };
  addEventListener("message", open, { once: true });
}

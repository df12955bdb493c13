// The script of the sandbox's frame. It starts one worker, which inherits the frame's
// opaque origin and its policy, and ends when the page removes the frame.
import type { Files } from "./protocol.ts";
import { unpacked } from "./unpack.ts";

async function start(files: Files, port: MessagePort, trouble: MessagePort): Promise<void> {
  try {
    const script = await unpacked(files, "worker.js").blob();
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = (event) => {
      event.preventDefault();
      trouble.postMessage(event.message ?? "The worker did not start");
    };
    worker.postMessage(files, [port]);
  } catch (cause) {
    trouble.postMessage(String(cause));
  }
}

addEventListener("message", ({ source, data, ports: [port, trouble] }) => {
  if (source === parent && port && trouble) void start(data, port, trouble);
});

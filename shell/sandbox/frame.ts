// The script of the sandbox's frame. It starts one worker, which inherits the frame's
// opaque origin and its policy, and ends when the page removes the frame. On its second port it
// sends null as a greeting, and then any failure.
import { type Files, unpacked, type WorkerEvent, type WorkerRequest } from "./protocol.ts";

/** Firefox can deadlock when a worker starts many workers itself. */
function startChildWorker({ data, ports: [port] }: MessageEvent<WorkerRequest<unknown>>): void {
  if (!port) return;
  const address = URL.createObjectURL(data.script);
  const child = new Worker(address);
  const tell = (event: WorkerEvent<unknown>) => port.postMessage(event);
  child.onmessage = ({ data: message }) => tell({ message });
  child.onerror = (event) => {
    event.preventDefault();
    tell({ error: event.message ?? "" });
  };
  port.onmessage = () => {
    child.terminate();
    URL.revokeObjectURL(address);
    port.close();
  };
  child.postMessage(data.task);
}

async function start(files: Files, port: MessagePort, failures: MessagePort): Promise<void> {
  try {
    const script = await unpacked(files, "worker.js").blob();
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = (event) => {
      event.preventDefault();
      failures.postMessage(event.message ?? "The worker did not start");
    };
    worker.onmessage = startChildWorker;
    worker.postMessage(files, [port]);
  } catch (cause) {
    failures.postMessage(String(cause));
  }
}

addEventListener("message", ({ source, data, ports: [port, failures] }) => {
  // One frame has an address of its own. Opened without a sandbox, it would have the site's rights.
  if (origin !== "null" || source !== parent || !port || !failures) return;
  failures.postMessage(null);
  void start(data, port, failures);
});

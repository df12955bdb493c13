// The system that a program finds: its three streams, and a folder with nothing in it.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Supervisor } from "../../sandbox/supervise.ts";
import { utf8 } from "../../utf8.ts";

/** Not a terminal, so the C library buffers it as it does on the judge. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get() {
    return new OpenFile(new File([])).fd_fdstat_get();
  }
}

class WatchedFolder extends PreopenDirectory {
  onOpen = (_path: string) => {};

  override path_open(...request: Parameters<PreopenDirectory["path_open"]>) {
    const [, path] = request;
    if (!path.startsWith("dev/")) this.onOpen(path);
    return super.path_open(...request);
  }
}

export function systemFor(
  input: string,
  { print, printError }: Supervisor,
  onOpen: (path: string) => void,
): WASI {
  const stdin = new File(utf8(input), { readonly: true });
  const root = new WatchedFolder(
    "/",
    new Map([["dev", new Directory(new Map([["stdin", stdin]]))]]),
  );
  root.onOpen = onOpen;
  const files = [new OpenFile(stdin), new Pipe(print), new Pipe(printError), root];
  return new WASI(["program"], [], files, { debug: false });
}

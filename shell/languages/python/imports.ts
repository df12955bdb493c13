// All that the interpreter can reach outside its own memory is what its WebAssembly imports.
// Pyodide imports a bridge to every JavaScript object, so once it has started, the imports are cut
// down to those whose effects the runner undoes.
import { crashOf, lacking } from "../../sandbox/protocol.ts";
import { Stop } from "../../sandbox/supervise.ts";

type Import = (...values: number[]) => unknown;

const words = (text: string) => text.trim().split(/\s+/);

const systemCalls = (text: string) => words(text).map((name) => `__syscall_${name}`);

/** These change nothing outside the memory, but for which files are open and how far they are read. */
const INERT = [
  ...systemCalls(`
    fcntl64 ioctl faccessat getcwd getdents64 fstat64 stat64 lstat64 newfstatat statfs64 fstatfs64
    fadvise64 readlinkat getuid32_js`),
  ...words(`
    fd_close fd_read fd_pread fd_seek fd_fdstat_get _try_fcntl64
    emscripten_resize_heap emscripten_get_heap_max
    clock_res_get _tzset_js _timegm_js _mktime_js _localtime_js _gmtime_js
    random_get environ_get environ_sizes_get
    _Py_CheckEmscriptenSignals_Helper __call_sighandler _PyEM_TrampolineCall_JS`),
];

/** These do, or tell the time. A snapshot of the memory would not stand for a run that has made one. */
const ACTIVE = [
  ...systemCalls(`
    openat dup dup3 pipe poll chdir fchdir chmod fchmod fchmodat2 ftruncate64 truncate64 fdatasync
    fallocate mkdirat rmdir unlinkat renameat symlinkat utimensat umask_js`),
  ...words(`
    fd_write fd_pwrite fd_sync _maybe_poll_async _mmap_js _munmap_js _msync_js
    clock_time_get emscripten_date_now emscripten_get_now`),
];

/** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
const TO_WRITE = 0o1103;

const opensToRead = (name: string, [, , flags = 0]: number[]) =>
  name === "__syscall_openat" && (flags & TO_WRITE) === 0;

/** Thrown through the interpreter as the program exits. */
export class Exit {
  readonly status: number;

  constructor(status: number) {
    this.status = status & 0xff;
  }
}

function exit(status: number): never {
  throw new Exit(status);
}

function abort(): never {
  throw new Stop(crashOf("signal", "abort"));
}

const missing = (name: string) => (): never => {
  throw new Stop(lacking(name));
};

const zero = () => 0;

/** Emscripten's own would shut it down, or leave a timer for a later run. */
const REPLACED: Record<string, Import> = {
  exit,
  proc_exit: exit,
  _abort_js: abort,
  __assert_fail: abort,
  _emscripten_runtime_keepalive_clear: zero,
  _setitimer_js: zero,
  can_run_sync_js: zero,
  // For the system("pause") of Windows habits: a shell's "not found".
  _emscripten_system: () => 127 << 8,
};

/**
 * Changes the imports in place. They work as before until the function that it gives is called, and
 * from then on `onActive` hears of each active one.
 */
export function prepareToSeal(imports: Record<string, unknown>, onActive: () => void): () => void {
  let isSealed = false;
  for (const [name, original] of Object.entries(imports)) {
    if (typeof original !== "function" || INERT.includes(name)) continue;
    const heard: Import = (...values) => {
      if (!opensToRead(name, values)) onActive();
      return original(...values);
    };
    const sealed = ACTIVE.includes(name) ? heard : (REPLACED[name] ?? missing(name));
    const guarded: Import = (...values) => (isSealed ? sealed : original)(...values);
    imports[name] = Object.assign(guarded, original); // Emscripten reads its signature there
  }
  return () => {
    isSealed = true;
  };
}

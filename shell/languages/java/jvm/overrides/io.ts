// java.io and java.nio.file. The standard streams are a student's only files: opening any other to
// read fails, as on a judge, and what is written to one is lost.
import { methodNamed } from "../linking/loader.ts";
import { construct, exception } from "../runtime/initialisation.ts";
import { process, type Reading } from "../runtime/process.ts";
import { javaString, textOf } from "../runtime/strings.ts";
import { type Instance, Unsupported } from "../values.ts";
import { glue, no, nothing, type Overrides } from "./overrides.ts";

const [INPUT, OUTPUT, ERRORS, LOST, CLOSED] = [0, 1, 2, 3, -1];

const STANDARD: Record<string, number> = {
  "/dev/stdin": INPUT,
  // The judge runs a program at the root.
  "./dev/stdin": INPUT,
  "dev/stdin": INPUT,
  "/dev/stdout": OUTPUT,
  "/dev/stderr": ERRORS,
};

/** As java.io.FileSystem has it. */
const EXISTS = 1;

function numberOf(stream: Instance): number {
  const number = (stream.fd as Instance).fd as number;
  if (number === CLOSED) throw exception("java/io/IOException", "Stream Closed");
  return number;
}

function openToRead(stream: Instance, path: Instance): void {
  const name = textOf(path);
  if (process.written.has(name)) throw new Unsupported("files that the program has written");
  const bytes = process.streams.files?.get(name);
  if (bytes) {
    const number = LOST + process.readings.size;
    process.readings.set(number, { bytes, position: 0 });
    (stream.fd as Instance).fd = number;
    return;
  }
  if (STANDARD[name] !== INPUT) {
    process.streams.noteFile(name);
    throw exception("java/io/FileNotFoundException", `${name} (No such file or directory)`);
  }
  (stream.fd as Instance).fd = INPUT;
}

function openToWrite(stream: Instance, path: Instance): void {
  const name = textOf(path);
  (stream.fd as Instance).fd = STANDARD[name] ?? (process.streams.files ? ERRORS : LOST);
  if (name in STANDARD) return;
  process.streams.noteFile(name);
  process.written.add(name);
}

function checkRange(bytes: Int8Array | null, start: number, count: number): asserts bytes {
  if (!bytes) throw exception("NullPointerException");
  if ((start | count) < 0 || start + count > bytes.length)
    throw exception("IndexOutOfBoundsException");
}

function readingOf(stream: Instance): Reading {
  return process.readings.get(numberOf(stream)) ?? { bytes: new Uint8Array(), position: 0 };
}

function available(stream: Instance): number {
  const { bytes, position } = readingOf(stream);
  return bytes.length - position;
}

function take(stream: Instance, most: number): Uint8Array {
  const reading = readingOf(stream);
  const taken = reading.bytes.subarray(reading.position, reading.position + most);
  reading.position += taken.length;
  return taken;
}

function read(stream: Instance, bytes: Int8Array | null, start: number, count: number): number {
  checkRange(bytes, start, count);
  const taken = take(stream, count);
  bytes.set(taken, start);
  return taken.length === 0 && count > 0 ? -1 : taken.length;
}

function write(stream: Instance, bytes: Int8Array | null, start: number, count: number): void {
  checkRange(bytes, start, count);
  const number = numberOf(stream);
  const written = new Uint8Array(bytes.subarray(start, start + count));
  if (number === OUTPUT) process.streams.print(written);
  if (number === ERRORS) process.streams.printError(written);
}

function unflushed(writer: Instance, most: number): Instance | null {
  const { cb, nextChar, out } = writer;
  if (cb instanceof Uint16Array)
    return javaString(String.fromCharCode(...cb.subarray(0, Math.min(nextChar as number, most))));
  return out ? unflushed(out as Instance, most) : null;
}

export const IO: Overrides = {
  "java/io/FileDescriptor": {
    getHandle: () => -1,
    getAppend: no,
    close0(descriptor: Instance) {
      descriptor.fd = CLOSED;
    },
  },
  "java/lang/Class": {
    getResourceAsStream(_: Instance, name: Instance) {
      process.streams.noteFile(textOf(name));
      return null;
    },
  },
  "java/io/FileCleanable": { "register unregister": nothing },
  "java/io/FileInputStream": {
    open0: openToRead,
    read0: (stream: Instance) => take(stream, 1)[0] ?? -1,
    readBytes: read,
    skip0: (stream: Instance, count: number) => take(stream, Math.max(Number(count), 0)).length,
    available0: available,
    length0: (stream: Instance) => readingOf(stream).bytes.length,
    position0: (stream: Instance) => readingOf(stream).position,
  },
  "java/io/FileOutputStream": {
    open0: openToWrite,
    "write(IZ)V": (stream: Instance, byte: number) => write(stream, Int8Array.of(byte), 0, 1),
    writeBytes: write,
  },
  "java/io/UnixFileSystem": {
    canonicalize0: (_: Instance, path: Instance) => path,
    getBooleanAttributes0: (_: Instance, { path }: Instance) =>
      textOf(path as Instance) in STANDARD ? EXISTS : 0,
  },

  "nimbell/Contents": { unflushed },

  // These would go through channels, which the library here lacks.
  "java/util/Scanner": {
    "<init>(Ljava/io/File;)V"(scanner: Instance, file: Instance) {
      const stream = construct("java/io/FileInputStream", "Ljava/io/File;", file);
      methodNamed("java/util/Scanner", "<init>(Ljava/io/InputStream;)V").run(scanner, stream);
    },
  },
  "java/nio/file/Files": {
    newInputStream: glue("Streams", "reading"),
    newOutputStream: glue("Streams", "writing"),
    readAllBytes: glue("Streams", "bytes"),
    "lines(Ljava/nio/file/Path;Ljava/nio/charset/Charset;)Ljava/util/stream/Stream;": glue(
      "Streams",
      "lines",
    ),
    exists: glue("Streams", "exists"),
  },
  "sun/nio/fs/UnixNativeDispatcher": {
    "<clinit>": nothing,
    getcwd: () => javaString("/").value as Instance,
  },
};

// What Emscripten's C library lacks, or does otherwise than the judge's.
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

// Where a program mixes streams, their buffers' sizes decide what each gets. musl keeps the first
// eight bytes of a buffer for itself.
using Buffer = std::array<char, 4096 + 8>;

[[gnu::constructor(1)]] void buffer_as_glibc_does() {
  static Buffer input;
  static Buffer output;
  static_cast<void>(std::setvbuf(stdin, input.data(), _IOFBF, input.size()));
  static_cast<void>(std::setvbuf(stdout, output.data(), _IOFBF, output.size()));
}

}  // namespace

// NOLINTBEGIN(*-identifier, *-identifier-naming): these are the library's own names.
extern "C" {

int __syscall_fstat64(int file, struct stat* status) {
  const off_t position = lseek(file, 0, SEEK_CUR);
  if (position < 0) return -EBADF;
  *status = {};
  status->st_mode = S_IFREG;
  status->st_size = lseek(file, 0, SEEK_END);
  lseek(file, position, SEEK_SET);
  return 0;
}

// A Kattis checker makes sure that its folder for feedback is one.
int __syscall_stat64(const char* path, struct stat* status) {
  if (std::strcmp(path, "./") != 0 && std::strcmp(path, ".") != 0) return -ENOENT;
  *status = {};
  status->st_mode = S_IFDIR;
  return 0;
}

// Programs that want speed map their input. A real mapping ends with zeros too.
int _mmap_js(size_t length, int /*protection*/, int /*flags*/, int file, off_t offset,
             int* is_allocated, void** address) {
  *address = std::calloc(length + 4096, 1);
  *is_allocated = 1;
  return pread(file, *address, length, offset) < 0 ? -EBADF : 0;
}

// The runner ends a program through this, since no catch can stop a trap.
[[clang::export_name("trap")]] void __nimbell_trap() {
  __builtin_trap();
}
}
// NOLINTEND(*-identifier, *-identifier-naming)

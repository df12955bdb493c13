// Part of a checked build, in C or in C++: it logs each file that the program opens, with the
// stack. <stdio.h> is left out, since it may declare these functions as other ones.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE  // NOLINT(*-reserved-identifier): for RTLD_NEXT
#endif
#include <dlfcn.h>
#include <sanitizer/common_interface_defs.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

int dprintf(int file, const char* format, ...);

static void note(const char* path) {
  if (path == NULL || strncmp(path, "/dev/", 5) == 0 || strncmp(path, "/proc/", 6) == 0) return;
  dprintf(2, "nimbell: opens the file '%s'\n", path);
  __sanitizer_print_stack_trace();
}

void* fopen(const char* path, const char* mode) {
  note(path);
  return ((void* (*)(const char*, const char*))dlsym(RTLD_NEXT, "fopen"))(path, mode);
}

// As std::ifstream calls it.
void* fopen64(const char* path, const char* mode) {
  return fopen(path, mode);
}

void* freopen(const char* path, const char* mode, void* file) {
  note(path);
  return ((void* (*)(const char*, const char*, void*))dlsym(RTLD_NEXT, "freopen"))(path, mode,
                                                                                   file);
}

#ifdef __cplusplus
}
#endif

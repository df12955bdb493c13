// Preloaded into the command, it makes the kernel seem to have version $LANDLOCK of Landlock, or
// none for 0.
#define _GNU_SOURCE  // NOLINT(*-reserved-identifier): for RTLD_NEXT
#include <dlfcn.h>
#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <sys/syscall.h>

static long version;

// A sandbox's variables are cleared before it asks.
__attribute__((constructor)) static void read_version(void) {
  const char* text = getenv("LANDLOCK");
  version = text == NULL ? 0 : strtol(text, NULL, 10);
}

long syscall(long call, long a, long b, long c, long d, long e, long f) {
  if (call != SYS_landlock_create_ruleset || a != 0)
    return ((long (*)(long, ...))dlsym(RTLD_NEXT, "syscall"))(call, a, b, c, d, e, f);
  errno = ENOSYS;
  return version == 0 ? -1 : version;
}

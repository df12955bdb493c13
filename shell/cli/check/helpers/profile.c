// Part of a profiled build, in C or in C++: it logs where the program is, a hundred times a second.
// See samples_in() in core/check/logs/logs.hpp.
#include <execinfo.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>

enum { kMicroseconds = 10000, kMostCalls = 32, kOwnCalls = 2 };

// NOLINTBEGIN(bugprone-signal-handler): this build only gives a line, and never a verdict.

// It is set anew after each sample, so that the sample's own time does not count.
static void set_timer(void) {
  const struct itimerval once = {{0, 0}, {0, kMicroseconds}};
  setitimer(ITIMER_PROF, &once, NULL);
}

static void sample(int number) {
  static char places[1 << 12];
  static char text[1 << 12];
  void* calls[kMostCalls];
  const int count = backtrace(calls, kMostCalls);
  size_t length = 0;
  text[0] = '\0';
  for (int i = kOwnCalls; i < count; ++i) {
    // The symbolizer steps back from a return address, which the interrupted one is not.
    __sanitizer_symbolize_pc((char*)calls[i] + (i == kOwnCalls), "/%s:%l", places, sizeof places);
    // There is a place for each inlined call.
    for (const char* place = places; *place != '\0'; place += strlen(place) + 1) {
      if (length < sizeof text)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s", strrchr(place, '/'));
    }
  }
  fprintf(stderr, "nimbell: at %s\n", text);
  set_timer();
  (void)number;
}
// NOLINTEND(bugprone-signal-handler)

__attribute__((constructor)) static void start(void) {
  // The first call loads a library, which a signal's handler must not do.
  void* call = NULL;
  backtrace(&call, 1);
  signal(SIGPROF, sample);
  set_timer();
}

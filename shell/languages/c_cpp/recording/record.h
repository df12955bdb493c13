/* What the probes in a recorded program call. watcher.ts supplies it. */
#define __NIMBELL_IMPORT(name) __attribute__((import_module("recorder"), import_name(name)))

#ifdef __cplusplus
extern "C" {
#endif

__NIMBELL_IMPORT("enter") void __nimbell_enter(int is_main);
__NIMBELL_IMPORT("at") int __nimbell_record(unsigned site, const unsigned* latest_site);
__NIMBELL_IMPORT("returned") void __nimbell_returned(const void* value, unsigned bytes, int kind);
__NIMBELL_IMPORT("leave") void __nimbell_leave(void);
__NIMBELL_IMPORT("allocated") void __nimbell_allocated(void* block, unsigned long bytes);

/* In C, `how` has the sizes of the variable's parts. In C++ it is a function that shows it. */
__NIMBELL_IMPORT("bind")
void __nimbell_watch(unsigned variable, const volatile void* address, const void* how);

/* The kinds are those of memory.ts. */
#define __NIMBELL_RETURNED(Type, ...)                       \
  ({                                                        \
    Type __nimbell_value = (__VA_ARGS__);                   \
    if (!__nimbell_is_skipping)                             \
      __nimbell_returned(&__nimbell_value, sizeof(Type),    \
                         (Type)0.5 == 1  ? 2                \
                         : (Type)0.5 > 0 ? 3                \
                                         : (Type) - 1 > 0); \
    __nimbell_value;                                        \
  })

/* Calling the recorder is slow, so a long loop must get by without it. */
static char __nimbell_is_skipping;
static char __nimbell_is_worn[1 << 16];
static const volatile void* __nimbell_addresses[1 << 16];
static unsigned __nimbell_latest_site;

int __nimbell_fflush(void* stream) __asm__("fflush");

/* std::cout may have a buffer of its own. It is all zeros until it is made. */
extern void* __nimbell_cout[] __asm__("_ZSt4cout") __attribute__((weak));
void* __nimbell_flush_stream(void* stream) __asm__("_ZNSo5flushEv") __attribute__((weak));

/* So that what a statement prints is recorded as its own. */
static void __nimbell_flush(void) {
  if (__nimbell_cout && __nimbell_cout[0]) __nimbell_flush_stream(__nimbell_cout);
  __nimbell_fflush(0);
}

static void __nimbell_at(unsigned site) {
  __nimbell_latest_site = site;
  if (__nimbell_is_skipping && __nimbell_is_worn[site & 0xFFFF]) return;
  __nimbell_flush();
  __nimbell_is_skipping = !__nimbell_record(site, &__nimbell_latest_site);
  __nimbell_is_worn[site & 0xFFFF] = __nimbell_is_skipping;
}

static void __nimbell_bind(unsigned variable, const volatile void* address, const void* how) {
  if (__nimbell_is_skipping && __nimbell_addresses[variable & 0xFFFF] == address) return;
  __nimbell_addresses[variable & 0xFFFF] = address;
  __nimbell_watch(variable, address, how);
}

static void __nimbell_return(char* frame) {
  (void)frame;
  if (!__nimbell_is_skipping) __nimbell_flush();
  __nimbell_leave();
}

/* A pointer is followed only into an array or to the start of a block, whose length is known. */
void* __real_malloc(unsigned long bytes);
void* __real_calloc(unsigned long count, unsigned long bytes);

__attribute__((used)) void* __wrap_malloc(unsigned long bytes) {
  void* block = __real_malloc(bytes);
  __nimbell_allocated(block, bytes);
  return block;
}

__attribute__((used)) void* __wrap_calloc(unsigned long count, unsigned long bytes) {
  void* block = __real_calloc(count, bytes);
  __nimbell_allocated(block, count * bytes);
  return block;
}

#ifdef __cplusplus
}
#endif

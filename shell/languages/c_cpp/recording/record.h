/* What the probes in a recorded program call. watcher.ts supplies it. */
#define __NIMBELL_IMPORT(name) __attribute__((import_module("recorder"), import_name(name)))

#ifdef __cplusplus
extern "C" {
#endif

__NIMBELL_IMPORT("enter") void __nimbell_enter(unsigned site);
__NIMBELL_IMPORT("line") void __nimbell_line(unsigned site);
__NIMBELL_IMPORT("leave") void __nimbell_leave(void);
__NIMBELL_IMPORT("allocated") void __nimbell_allocated(void* block, unsigned long bytes);

/* In C, `how` has the sizes of the variable's parts. In C++ it is a function that shows it. */
__NIMBELL_IMPORT("bind")
void __nimbell_bind(unsigned variable, const volatile void* address, const void* how);

/* What a line prints is recorded as its own, since each probe flushes. */
int __nimbell_flush(void* stream) __asm__("fflush");

static void __nimbell_at(unsigned site) {
  __nimbell_flush(0);
  __nimbell_line(site);
}

static void __nimbell_return(char* frame) {
  (void)frame;
  __nimbell_flush(0);
  __nimbell_leave();
}

/* A pointer is followed only to the start of a block, whose length is then known. */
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

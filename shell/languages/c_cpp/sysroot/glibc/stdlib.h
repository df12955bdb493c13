#include_next <stdlib.h>

/* For uint, ulong, int64_t and their like. */
#include <sys/types.h>

typedef int32_t __int32_t;
typedef int64_t __int64_t;
typedef u_int32_t __uint32_t;
typedef u_int64_t __uint64_t;

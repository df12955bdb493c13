/* musl declares these here too, so that <iostream> would do in place of <cstring>. */
#pragma push_macro("memcpy")
#pragma push_macro("memcmp")
#pragma push_macro("memset")
#define memcpy __sched_memcpy
#define memcmp __sched_memcmp
#define memset __sched_memset
#include_next <sched.h>
#pragma pop_macro("memcpy")
#pragma pop_macro("memcmp")
#pragma pop_macro("memset")

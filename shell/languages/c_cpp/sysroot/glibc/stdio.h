/* The judge's C has gets(), and its C++ has not. musl declares it just the other way round. */
#ifdef __cplusplus
#define gets __musl_gets
#else
char* gets(char* line);
#endif

#include_next <stdio.h>
#undef gets

/* This is also how much an unsynchronised cin reads at once. */
#undef BUFSIZ
#define BUFSIZ 8192

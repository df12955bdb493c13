// C++14 took gets() out of <cstdio>, but the C library still has it.
extern "C" char* gets(char* line);

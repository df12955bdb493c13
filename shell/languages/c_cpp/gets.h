// The C library has gets(), which C++ has not declared since C++14.
extern "C" char* gets(char* line);

// Swift's Glibc module leaves out mallinfo2.
#ifdef __APPLE__
#include <malloc/malloc.h>
static inline size_t bytesInUse(void) { return mstats().bytes_used; }
#else
#include <malloc.h>
static inline size_t bytesInUse(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }
#endif

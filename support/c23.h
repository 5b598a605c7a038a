/* The C23 keywords that the sources use, defined for GCC 11 and 12.  A
   distribution must build the plugin with the compiler that will load it.  */

#if __GNUC__ < 13
#include <assert.h>
#include <stdalign.h>
#include <stdbool.h>
#define nullptr ((void *)0)
#define thread_local _Thread_local
#endif

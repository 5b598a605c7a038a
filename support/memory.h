/* Allocation that never returns null, and small generic macros.  Running out
   of memory is the only error that aborts instead of being returned.  */

#ifndef SP_SUPPORT_MEMORY_H
#define SP_SUPPORT_MEMORY_H

#include <stddef.h>

/* Return MEMORY, the result of a library's allocation.  Abort if it is
   null.  */
void *sp_check_allocation (void *memory);

/* Return COUNT zeroed elements of SIZE bytes.  */
void *sp_allocate_array (size_t count, size_t size);

/* The implementation of SP_APPEND: return ARRAY, which has COUNT elements of
   SIZE bytes, with a zeroed element after them.  */
void *sp_grow_array (void *array, size_t count, size_t size);

/* Return a new copy of TEXT, which may be null.  */
char *sp_copy_string (const char *text);

/* Return a new string, formatted as by printf.  */
[[gnu::format (printf, 1, 2)]] char *sp_format (const char *format, ...);

/* Allocate COUNT zeroed objects of TYPE.  */
#define SP_NEW(type, count) ((type *)sp_allocate_array (count, sizeof (type)))

/* Append a zeroed element to ARRAY, increment COUNT and return the element's
   address.  ARRAY must be null or have been grown only by this macro.  */
#define SP_APPEND(array, count)                                               \
  ((array) = (typeof (array))sp_grow_array (array, count, sizeof *(array)),   \
   &(array)[(count)++])

#define SP_LENGTH(array) ((int)(sizeof (array) / sizeof *(array)))
#define SP_MIN(a, b) ((a) < (b) ? (a) : (b))
#define SP_MAX(a, b) ((a) > (b) ? (a) : (b))
#define SP_CLAMP(x, low, high) SP_MIN (SP_MAX (x, low), high)

/* Three-way comparison for qsort: -1, 0 or 1.  */
#define SP_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#endif

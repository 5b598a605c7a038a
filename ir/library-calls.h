/* The calls of the C library that can get a fast path, and those of them whose
   length is profiled.

   The length of a copy or a fill is its size argument.  The length of a scan,
   such as strcmp, is the index of the byte at which it stops.  */

#ifndef SP_IR_LIBRARY_CALLS_H
#define SP_IR_LIBRARY_CALLS_H

#include "ir/graph.h"

/* Each also stands for its _FORTIFY_SOURCE variant.  */
enum sp_library_function
{
  SP_LIBRARY_OTHER,
  SP_LIBRARY_STRCMP,
  SP_LIBRARY_STRNCMP,
  SP_LIBRARY_STRLEN,
  SP_LIBRARY_MEMCHR,
  SP_LIBRARY_STRCHR,
  SP_LIBRARY_STRSPN,
  SP_LIBRARY_MEMCPY,
  SP_LIBRARY_MEMPCPY,
  SP_LIBRARY_MEMMOVE,
  SP_LIBRARY_MEMSET,
  SP_LIBRARY_SPRINTF,
  SP_LIBRARY_SNPRINTF,
  SP_LIBRARY_PRINTF,
  SP_LIBRARY_FPRINTF,
  SP_LIBRARY_GETC,
  SP_LIBRARY_FGETC,
  SP_LIBRARY_PUTC,
  SP_LIBRARY_FPUTC,
  SP_LIBRARY_PUTCHAR,
  SP_LIBRARY_FREAD,
  SP_LIBRARY_FWRITE,
  SP_LIBRARY_FPUTS,
  SP_N_LIBRARY_FUNCTIONS
};

enum sp_library_family
{
  SP_FAMILY_SCAN,
  SP_FAMILY_COPY, /* Or fill.  */
  SP_FAMILY_FORMAT,
  SP_FAMILY_STREAM,
  SP_N_LIBRARY_FAMILIES
};

struct sp_library_function_info
{
  const char *name;
  enum sp_library_family family;
  int size_argument; /* The index of its size or bound, or SP_NONE.  */
};

/* Indexed by sp_library_function, except for SP_LIBRARY_OTHER.  */
extern const struct sp_library_function_info sp_library_functions[];

enum
{
  /* A scan of at least this length is profiled as having this length.  */
  SP_MAX_SCAN_LENGTH = 4
};

/* Return the function that the built-in NAME is, or is a variant of.  */
enum sp_library_function sp_lookup_library_function (const char *name);

/* Return the function that STMT calls.  */
enum sp_library_function sp_get_library_function (const struct sp_graph *graph,
                                                  const struct sp_stmt *stmt);

static inline bool
sp_string_comparison_p (enum sp_library_function function)
{
  return function == SP_LIBRARY_STRCMP || function == SP_LIBRARY_STRNCMP;
}

/* Whether FUNCTION looks bytes up in a set, which must be a literal.  */
static inline bool
sp_set_lookup_p (enum sp_library_function function)
{
  return function == SP_LIBRARY_STRCHR || function == SP_LIBRARY_STRSPN;
}

static inline bool
sp_stream_input_p (enum sp_library_function function)
{
  return function == SP_LIBRARY_GETC || function == SP_LIBRARY_FGETC
         || function == SP_LIBRARY_FREAD;
}

/* A call whose length is profiled.  SITE is as in sp_value_count.  */
struct sp_length_site
{
  int stmt, block, site;
};

/* Return a new array of the *N_SITES such calls of GRAPH, sorted by block and
   site.  */
struct sp_length_site *sp_list_length_sites (const struct sp_graph *graph,
                                             int *n_sites);

#endif

/* Types, macros and inputs for the programs of directed.grammar and
   libcalls.grammar.  */

#ifndef SP_DIRECTED_H
#define SP_DIRECTED_H

#include "guards.h"

typedef unsigned __int128 u128;

/* A type of BITS bits if the language has one, and otherwise FALLBACK.  */
#if HAVE_BITINT
#define BITINT(bits, fallback) _BitInt (bits)
#else
#define BITINT(bits, fallback) fallback
#endif

/* Case value number INDEX of a switch on the type S, in the scope of the
   constants BASE and STEP.  */
#define CASE_VALUE(index) ((S)(base + step * (u128)(index)))

/* The RESULT of strcmp or strncmp, or only its sign where the value is not the
   same in every implementation.  */
#ifdef __x86_64__
#define STRCMP_VALUE(result) (result)
#else
#define STRCMP_VALUE(result) ((result) > 0)
#endif

/* In C++, DESTROY_CELL makes GCC clobber the value.  */
struct cell
{
  u64 value;
#ifdef __cplusplus
  ~cell () {}
#endif
};

#ifdef __cplusplus
#include <new>
#define DESTROY_CELL(pointer) (pointer)->~cell ()
#define CONSTRUCT_CELL(pointer) (new (pointer) cell)
#else
#define DESTROY_CELL(pointer)
#define CONSTRUCT_CELL(pointer) (pointer)
#endif

enum
{
  N_STRINGS = 16,

  /* The number of accessible bytes before PAGE_END.  */
  PAGE_TAIL_SIZE = 2048
};

#ifdef __cplusplus
extern "C"
{
#endif

  /* The start of a page that cannot be accessed.  */
  extern u8 *page_end;

  /* Strings that are empty, share prefixes or have bytes above 127.  One ends
     just before an inaccessible page.  */
  extern const char *strings[N_STRINGS];

  /* Indexes for CASE_VALUE.  In training most are 1, 2 or 3; otherwise some
     are negative, or equal to those only in their low bits.  */
  extern long case_indexes[MAX_TRIPS];

  /* Add the bytes before PAGE_END to the checksum.  Then fill them, and
     CASE_INDEXES for the iterations of CALL.  */
  void prepare_inputs (const struct call *call);

  /* In training, return one of the N_COMMON values from FIRST_COMMON.
     Otherwise often return another count below 20, which may be 0.  */
  u32 choose_count (const struct call *call, u32 first_common, u32 n_common);

  /* Like choose_count, but the result may also be negative, or equal to a
     common value only in its low bits.  */
  long choose_value (const struct call *call, u32 first_common, u32 n_common);

#ifdef __cplusplus
}
#endif

#endif

/* Types, macros and inputs for the programs of guards.grammar.  */

#ifndef SP_GUARDS_H
#define SP_GUARDS_H

#include "kernels.h"

#define OPAQUE __attribute__ ((noipa))

#if defined __BITINT_MAXWIDTH__ && !defined __cplusplus
#define HAVE_BITINT 1
typedef unsigned _BitInt (200) wide;
#else
#define HAVE_BITINT 0
typedef unsigned __int128 wide;
#endif

/* GCC 16's type verifier rejects a C enumeration that is based on bool.  */
#ifdef __cplusplus
typedef bool enum_base;
#else
typedef u8 enum_base;
#endif

typedef enum : enum_base
{
  off,
  on
} bool_enum;

/* Define make and bits for a type T that converts to and from integers.
   VALID is an expression in X that is in T's range.  */
#define INTEGER_TYPE(valid)                                                   \
  static inline T make (u32 x) { return (T)(valid); }                         \
  static inline u64 bits (T value) { return (u64) __real__ VALUE_OF (value); }

#ifdef __cplusplus
template <typename T>
static inline auto
get_arithmetic_value (T value)
{
  if constexpr (__is_enum (T))
    return (u32)value;
  else
    return value;
}
#define VALUE_OF get_arithmetic_value
#else
#define VALUE_OF
#endif

/* Fail the build if the compiler treats the run-time VALUE as a constant.  */
#define REQUIRE_VARIABLE(value)                                               \
  (__builtin_constant_p (value) ? reject_constant () : (void)0)

void reject_constant (void)
    __attribute__ ((error ("a run-time value was treated as a constant")));

#ifdef __cplusplus
extern "C"
{
#endif

  /* Pseudorandom inputs.  Half of GUARD is nonzero, or none of it.  */
  extern u8 guard[MAX_TRIPS];
  extern u32 words[MAX_TRIPS + 1];

  /* Fill GUARD and WORDS, with a seed from CALL.  */
  void fill_inputs (const struct call *call);

  /* Fill the unused stack with bytes that are invalid for most types.  */
  void poison_stack (void);

#ifdef __cplusplus
}
#endif

#endif

/* The interface between harness.c and a generated program in C or C++.  */

#ifndef SP_KERNELS_H
#define SP_KERNELS_H

typedef __UINT8_TYPE__ u8;
typedef __UINT16_TYPE__ u16;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;

/* These types may alias any object, and need no alignment.  */
typedef u16 loose16 __attribute__ ((may_alias, aligned (1)));
typedef u32 loose32 __attribute__ ((may_alias, aligned (1)));
typedef u64 loose64 __attribute__ ((may_alias, aligned (1)));
typedef struct __attribute__ ((may_alias, packed))
{
  u32 low : 5, middle : 11, high : 16;
  u8 rest[7];
} loose_record;

enum
{
  MAX_TRIPS = 128,

  /* The number of bytes that a kernel may access from P and from Q.  */
  REACH = 4096,

  /* A kernel's table has REACH bytes on both sides of the part in use.  */
  TABLE_SIZE = 2 * REACH + 256
};

/* A kernel's arguments.  Its state is six words, whose type it chooses.  */
struct call
{
  void *s, *t; /* States, either identical or disjoint.  */
  void *p, *q; /* Arrays, which may overlap the states or the table.  */
  void *one;   /* One word, which may be part of a state.  */

  /* A state that is null if MASK is 0, and read-only unless MASK & 2.  */
  void *guarded;
  u32 mask;

  /* These may have the same address, whose effective type each store sets.  */
  u64 *integer;
  double *real;

  u8 *next, *start, *end; /* A buffer to write to.  */
  const u8 *data;         /* 2 * MAX_TRIPS bytes; those from 250 are rare.  */
  u32 n, k;               /* The trip count, and a random number.  */
};

struct kernel
{
  u64 (*run) (struct call *);
  void *table;
  int word_size;

  /* The alignment of the elements of P and Q; 1 for a `loose' type.  */
  int alignment;
};

#ifdef __cplusplus
extern "C"
{
#endif

  /* Terminated by a null pointer.  */
  extern const struct kernel *const kernels[];

  /* Add VALUE to the checksum, and return the new checksum.  */
  u64 hash_value (u64 value);

  /* Add VALUE and the current contents of the states to the checksum.  */
  void observe (u64 value);

  /* The same, and then modify the states.  Return a pseudorandom number.  */
  u32 disturb (u64 value);

  /* The harness's random numbers, from which all inputs derive.  */
  u32 random_below (u32 limit);
  int random_event_p (int percent);

#ifdef __cplusplus
}
#endif

#define RARELY(condition) __builtin_expect (!!(condition), 0)
#define USUALLY(condition) __builtin_expect (!!(condition), 1)
#define WORD(n) (&"abc\0abd\0\377bc\0bcd"[(n) % 8 * 2])
#define MIDDLE(table) ((table) + REACH / sizeof *(table))

/* The cleanup function of a variable SUM.  */
static inline void
leave (u64 *sum)
{
  observe (*sum);
}

#ifdef __cplusplus

#define TRY try
#define CATCH catch (u32)

/* Like disturb, but throw VALUE half of the time.  */
__attribute__ ((noinline)) static inline void
upset (u32 value)
{
  if (disturb (value) & 1)
    throw value;
}

#define CALL(name, which, x) name[which]->run (x)

#else

#define TRY if (1)
#define CATCH else
#define upset disturb
#define CALL(name, which, x) name[which](x)

#endif
#endif

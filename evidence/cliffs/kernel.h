/* The interface between the kernels and the harness.  A unit defines the type
   `element' and UNIT_NAME, and then its kernels with KERNEL.  */

#ifndef KERNEL_H
#define KERNEL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

  enum
  {
    MAX_TRIPS = 1024,

    /* The length of each of a kernel's three arrays.  */
    ELEMENT_COUNT = 4 * MAX_TRIPS + 64
  };

  struct __attribute__ ((aligned (32))) kernel
  {
    const char *name;
    void (*function) (void);
    int element_size;
    int is_floating;
  };

  /* The trip count of the loops that make other code relatively cold.  It is
     large only in some training runs.  */
  extern long hash_trips;

  uint64_t run_hash_loop (void);

#ifdef __cplusplus
}
#endif

#define STRINGIFY_TOKEN(token) #token
#define STRINGIFY(macro) STRINGIFY_TOKEN (macro)
#define PASTE_TOKENS(a, b) a##_##b
#define PASTE(a, b) PASTE_TOKENS (a, b)
#define UNUSED __attribute__ ((unused))

#define PARAMETERS(qualifier)                                                 \
  element *qualifier out UNUSED, const element *qualifier a UNUSED,           \
      const element *qualifier b UNUSED, int n UNUSED, int rare UNUSED

#define DEFINE_KERNEL(name, qualifier)                                        \
  uint64_t name (PARAMETERS (qualifier));                                     \
  __attribute__ ((section ("kernels"),                                        \
                  used)) static const struct kernel PASTE (name, entry)       \
      = { STRINGIFY (name), (void (*) (void))name, sizeof (element),          \
          (element)0.5 != 0 };                                                \
  uint64_t name (PARAMETERS (qualifier))

/* Start the definition of a kernel that writes OUT, reads A and B, whose
   values are from 1 to 100, and iterates N times.  RARE is 0 in training.  */
#define KERNEL(name) DEFINE_KERNEL (PASTE (name, UNIT_NAME), __restrict)

/* The same, where the compiler must assume that the arrays overlap.  */
#define ALIASED_KERNEL(name) DEFINE_KERNEL (PASTE (name, UNIT_NAME), )

#endif

/* Calls in and around loops: small and large callees, indirect calls,
   recursion, and callees that hot and cold callers share.  */

#include "kernel.h"

#include <stddef.h>

#define UNIT_NAME calls

typedef uint32_t element;
typedef element binary_function (element, element);

static element
blend (element x, element y)
{
  return (x * 3 + y) >> 2;
}

static inline element
scramble (element x, element y)
{
  x ^= x >> 7, x += y << 3, x ^= x << 9, x -= y >> 2;
  x ^= x >> 11, x += y << 5, x ^= x << 4, x -= y >> 1;
  return x ^ (x >> 13) ^ (y << 6);
}

static element
combine (element x, element y)
{
  return ((x ^ x >> 3) + (y ^ y << 2)) ^ ((x + y) >> 5) ^ (x << 4);
}

static inline element
scale_by_mode (element x, element y, int mode)
{
  if (mode == 0)
    return x + y;
  if (mode == 1)
    return scramble (x, y) / (y | 1);
  return scramble (y, x) % (x | 1);
}

static inline void
add_array (element *__restrict to, const element *__restrict from, int count)
{
  for (int i = 0; i < count; i++)
    to[i] += (from[i] ^ from[i] >> 2) + (from[i] << 1);
}

static inline void
apply_function (element *__restrict to, const element *from, int count,
                binary_function *function)
{
  for (int i = 0; i < count; i++)
    to[i] = function (from[i], to[i]);
}

static element
/* NOLINTNEXTLINE(misc-no-recursion) */
sum_recursively (const element *values, int count)
{
  return count == 0 ? 0 : *values + sum_recursively (values + 1, count - 1);
}

static element
/* NOLINTNEXTLINE(misc-no-recursion) */
sum_by_halves (const element *values, int count)
{
  if (count <= 1)
    return count ? *values : 0;
  return sum_by_halves (values, count / 2)
         + sum_by_halves (values + count / 2, count - count / 2);
}

/* The inliner may move all of its training counts into one caller.  */
void
subtract_array (element *__restrict to, const element *__restrict from,
                int count)
{
  for (int i = 0; i < count; i++)
    to[i] -= from[i];
}

/* Cloning may do the same.  */
__attribute__ ((noinline)) static void
shift_array (element *__restrict to, const element *__restrict from, int count,
             int distance)
{
  for (int i = 0; i < count; i++)
    to[i] += combine (from[i] << distance, to[i]);
}

binary_function *operations[] = { blend, combine };
void (*array_operation) (element *, const element *, int) = subtract_array;

KERNEL (small_callee)
{
  for (int i = 0; i < n; i++)
    out[i] = blend (a[i], b[i]);
  return 0;
}

KERNEL (medium_callee)
{
  for (int i = 0; i < n; i++)
    out[i] = combine (a[i], b[i]);
  return 0;
}

KERNEL (large_callee)
{
  for (int i = 0; i < n; i++)
    out[i] = scramble (a[i], b[i]);
  return 0;
}

KERNEL (constant_mode)
{
  for (int i = 0; i < n; i++)
    out[i] = scale_by_mode (a[i], b[i], 0);
  return 0;
}

KERNEL (variable_mode)
{
  for (int i = 0; i < n; i++)
    out[i] = scale_by_mode (a[i], b[i], rare);
  return 0;
}

KERNEL (callee_on_rare_path)
{
  for (int i = 0; i < n; i++)
    out[i] = a[i] + 1;
  if (rare)
    for (int i = 0; i < n; i++)
      out[i] = scramble (out[i], b[i]);
  return 0;
}

KERNEL (callee_after_errors)
{
  const element *failed = rare ? NULL : out + 1;

  if (failed == NULL)
    {
      out[0]++; /* NOLINT(clang-analyzer-core.NullDereference) */
      if (a[0] != 0 && (int)(b[0] - 101) < 0)
        {
          out[1]++;
          if (a[1] / 101 == 0)
            for (int i = 0; i < n; i++)
              out[i] = scramble (a[i], combine (b[i], i));
        }
    }
  return 0;
}

KERNEL (loop_in_callee)
{
  add_array (out, a, n);
  return 0;
}

KERNEL (loop_in_rare_callee)
{
  if (rare)
    add_array (out, b, n);
  return out[0];
}

KERNEL (constant_callback)
{
  apply_function (out, a, n, blend);
  return 0;
}

KERNEL (rare_callback)
{
  if (rare)
    apply_function (out, a, n, combine);
  return out[0];
}

KERNEL (indirect_call)
{
  for (int i = 0; i < n; i++)
    out[i] = operations[rare](a[i], b[i]);
  return 0;
}

KERNEL (inlined_or_offline)
{
  if (rare)
    array_operation (out, a, n);
  else
    subtract_array (out, a, n);
  return 0;
}

KERNEL (cloned_or_original)
{
  if (rare)
    shift_array (out, a, n, (int)b[0] % 4);
  else
    shift_array (out, a, n, 0);
  return 0;
}

KERNEL (tail_recursion) { return sum_recursively (a, n); }

KERNEL (binary_recursion) { return sum_by_halves (a, n); }

KERNEL (divide_by_mode)
{
  element divisor = rare ? b[0] : 8;

  for (int i = 0; i < n; i++)
    out[i] = a[i] / divisor;
  return 0;
}

KERNEL (four_hash_lanes)
{
  element lanes[4] = { 1, 2, 3, 4 };

  for (int i = 0; i < n; i++)
    for (int lane = 0; lane < 4; lane++)
      lanes[lane] = (lanes[lane] + a[4 * i + lane]) * 2654435761U;
  for (int lane = 0; lane < 4; lane++)
    out[lane] = lanes[lane];
  return 0;
}

/* Loops that are compiled once for each element type, which the driver passes
   as UNIT_NAME.  */

#include "kernel.h"

#ifndef UNIT_NAME
#define UNIT_NAME int32_t
#endif

typedef UNIT_NAME element;

/* Maps.  */

KERNEL (add)
{
  for (int i = 0; i < n; i++)
    out[i] = a[i] + b[i];
  return 0;
}

KERNEL (mix_components)
{
  int components = n;

  for (int component = 0; component < components; component++)
    out[component] += a[component];
  return 0;
}

ALIASED_KERNEL (scale_and_add)
{
  for (int i = 0; i < n; i++)
    out[i] = a[i] * 3 + b[i];
  return 0;
}

KERNEL (subtract_by_pointer)
{
  while (n-- > 0)
    *out++ = *a++ - *b++;
  return 0;
}

KERNEL (reverse)
{
  for (int i = n - 1; i >= 0; i--)
    out[n - 1 - i] = a[i];
  return 0;
}

/* Reductions and recurrences.  */

KERNEL (sum)
{
  element total = 0;

  for (int i = 0; i < n; i++)
    total += a[i];
  return (int64_t)total;
}

KERNEL (maximum)
{
  element best = 0;

  for (int i = 0; i < n; i++)
    if (a[i] > best)
      best = a[i];
  return (int64_t)best;
}

KERNEL (count_greater)
{
  unsigned count = 0;

  for (int i = 0; i < n; i++)
    if (a[i] > b[i])
      count++;
  return count;
}

ALIASED_KERNEL (prefix_sum)
{
  for (int i = 0; i < n; i++)
    out[i + 1] = out[i] + a[i];
  return 0;
}

/* Searches.  */

KERNEL (find_key)
{
  element key = rare ? 100 : 101;

  for (int i = 0; i < n; i++)
    if (a[i] == key)
      return i;
  return -1;
}

KERNEL (copy_until_sentinel)
{
  int i = 0;

  for (; i < n && a[i] != 0; i++)
    out[i] = a[i];
  return i;
}

/* Stencils and nests.  */

KERNEL (smooth)
{
  for (int i = 1; i <= n; i++)
    out[i] = a[i - 1] + a[i] + a[i + 1];
  return 0;
}

KERNEL (add_rows)
{
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < n; column++)
      out[row * n + column] = a[row * n + column] + b[column];
  return 0;
}

KERNEL (convolve)
{
  int tap_count = rare ? 12 : 2;

  for (int i = 0; i < n; i++)
    {
      element total = 0;

      for (int tap = 0; tap < tap_count; tap++)
        total += a[i + tap] * b[tap];
      out[i] = total;
    }
  return 0;
}

KERNEL (add_blocks_of_16)
{
  for (int block = 0; block < n; block += 4)
    for (int i = 0; i < 16; i++)
      out[block * 4 + i] += a[block * 4 + i];
  return 0;
}

KERNEL (maximum_of_16)
{
  for (int block = 0; block < n; block++)
    {
      element best = 0;

      for (int i = 0; i < 16; i++)
        best = a[block + i] > best ? a[block + i] : best;
      out[block] = best;
    }
  return 0;
}

KERNEL (clamp_8)
{
  for (int i = 0; i < 8; i++)
    out[i] = a[n + i] > b[i] ? a[n + i] - b[i] : 0;
  return 0;
}

/* Conditional bodies.  */

KERNEL (threshold)
{
  element limit = rare ? 50 : 120;

  for (int i = 0; i < n; i++)
    out[i] = a[i] > limit ? limit : a[i];
  return 0;
}

KERNEL (compact)
{
  element limit = rare ? 0 : 100;
  int count = 0;

  for (int i = 0; i < n; i++)
    if (a[i] > limit)
      out[count++] = a[i];
  return count;
}

KERNEL (invariant_condition)
{
  for (int i = 0; i < n; i++)
    if (rare)
      out[i] = a[i] - b[i];
    else
      out[i] += a[i];
  return 0;
}

/* Strided and interleaved access.  */

KERNEL (interleave)
{
  for (int i = 0; i < n; i++)
    {
      out[2 * i] = a[i];
      out[2 * i + 1] = b[i];
    }
  return 0;
}

KERNEL (add_pairs)
{
  for (int i = 0; i < n; i++)
    out[i] = a[2 * i] + a[2 * i + 1];
  return 0;
}

KERNEL (variable_stride)
{
  int stride = rare ? 1 : (int)b[0] % 2 + 2;

  for (int i = 0; i < n; i++)
    out[i] += a[i * stride];
  return 0;
}

/* Fills and copies.  */

KERNEL (fill)
{
  element value = b[0];

  for (int i = 0; i < n; i++)
    out[i] = value;
  return 0;
}

KERNEL (copy)
{
  for (int i = 0; i < n; i++)
    out[i] = a[i];
  return 0;
}

KERNEL (clear_and_accumulate)
{
  for (int i = 0; i < n; i++)
    {
      out[i] = 0;
      out[MAX_TRIPS + i] += a[i];
    }
  return 0;
}

/* Paths that training does not take.  */

KERNEL (rare_path)
{
  if (!rare)
    return (int64_t)a[n];
  for (int i = 0; i < n; i++)
    out[i] += a[i];
  return 0;
}

KERNEL (error_recovery)
{
  int error = rare, retry = a[0] > 0 && rare, overflow = b[1] > 0 && rare;

  for (int i = 0; i < n; i++)
    out[i] = a[i] + 1;
  if (error != 0)
    {
      out[n] = 1;
      if (retry == 1)
        {
          out[n + 1] = 2;
          if (overflow == 1)
            for (int i = 0; i < 4 * n; i++)
              out[i] += b[i];
        }
    }
  return 0;
}

KERNEL (switch_of_loops)
{
  switch (rare * 3 + (a[0] > 100) + (b[0] > 100))
    {
    case 0:
      for (int i = 0; i < n; i++)
        out[i] = a[i] + b[i];
      break;
    case 1:
      return 1;
    case 2:
      out[0] = 0;
      break;
    case 3:
      for (int i = 0; i < n; i++)
        out[i] -= a[i];
      break;
    default:
      return 2;
    }
  return 0;
}

KERNEL (after_hash_loop)
{
  uint32_t hash = 1;

  for (long i = 0; i < hash_trips; i++)
    hash = (hash ^ hash >> 5) * 9 + i;
  for (int i = 0; i < n; i++)
    out[i] += a[i];
  return hash;
}

/* Loops over bytes: text, pixels, checksums and a bytecode.  */

#include "kernel.h"

#include <stdlib.h>
#include <string.h>

#define UNIT_NAME bytes

typedef uint8_t element;

KERNEL (absolute_differences)
{
  int total = 0;

  for (int i = 0; i < n; i++)
    total += abs (a[i] - b[i]);
  return total;
}

KERNEL (absolute_differences_of_16)
{
  int total = 0;

  for (int i = 0; i < 16; i++)
    total += abs (a[n + i] - b[i]);
  return total;
}

KERNEL (xor_block_of_16)
{
  for (int i = 0; i < 16; i++)
    out[i] ^= a[n + i];
  return 0;
}

KERNEL (compare_block_of_16)
{
  element difference = 0;

  for (int i = 0; i < 16; i++)
    difference |= a[n + i] ^ b[i];
  return difference;
}

KERNEL (average)
{
  for (int i = 0; i < n; i++)
    out[i] = (a[i] + b[i] + 1) >> 1;
  return 0;
}

KERNEL (saturate)
{
  for (int i = 0; i < n; i++)
    {
      int value = a[i] * (rare ? 3 : 1) + b[i];

      out[i] = value > 255 ? 255 : value;
    }
  return 0;
}

KERNEL (to_lower)
{
  for (int i = 0; i < n; i++)
    out[i] = a[i] >= 'A' && a[i] <= 'Z' ? a[i] + 32 : a[i];
  return 0;
}

KERNEL (swap_channels)
{
  for (int pixel = 0; pixel < n; pixel++)
    for (int channel = 0; channel < 4; channel++)
      out[4 * pixel + channel] = a[4 * pixel + channel] + b[channel];
  return 0;
}

ALIASED_KERNEL (translate)
{
  for (int i = 0; i < n; i++)
    out[i] = b[a[i]];
  return 0;
}

KERNEL (histogram)
{
  for (int i = 0; i < n; i++)
    out[a[i]]++;
  return 0;
}

KERNEL (string_length)
{
  int length = 0;

  memcpy (out, a, n);
  out[n] = 0;
  while (out[length])
    length++;
  return length;
}

KERNEL (copy_records)
{
  size_t size = rare ? 3 : 4;

  for (int i = 0; i < n; i++)
    memcpy (out + 4 * i, a + i, size + (b[0] > 100));
  return 0;
}

KERNEL (crc)
{
  uint32_t remainder = -1;

  for (int i = 0; i < n; i++)
    {
      remainder ^= a[i];
      for (int bit = 0; bit < 8; bit++)
        remainder
            = remainder & 1 ? remainder >> 1 ^ 0xedb88320 : remainder >> 1;
    }
  return remainder;
}

KERNEL (count_bits)
{
  int count = 0;

  for (int i = 0; i < n; i++)
    for (unsigned bits = a[i]; bits; bits &= bits - 1)
      count++;
  return count;
}

KERNEL (two_products)
{
  uint16_t first = 1, second = 1;

  for (int i = 0; i < n; i++)
    {
      first *= a[i] | 1U;
      second *= b[i] | 1U;
    }
  return first + second;
}

KERNEL (escape)
{
  element limit = rare ? 100 : 0;
  element *end = out;

  for (int i = 0; i < n; i++)
    if (a[i] <= limit)
      {
        *end++ = '\\';
        *end++ = '0' + a[i] / 10;
        *end++ = '0' + a[i] % 10;
      }
    else
      *end++ = a[i];
  return end - out;
}

KERNEL (invariant_in_rare_arm)
{
  unsigned limit = rare ? 0 : 100, x = b[0], y = b[1], total = 0;

  for (int i = 0; i < n; i++)
    if (a[i] > limit)
      out[total++ & 255] = a[i] + (x * y ^ (x + 7) * (y >> 1) ^ x << 3);
  return total;
}

KERNEL (interpret)
{
  unsigned accumulator = 1, mask = rare ? 7 : 0;

  for (int i = 0; i < n; i++)
    switch (a[i] & mask)
      {
      case 0:
        accumulator += b[i];
        break;
      case 1:
        accumulator *= 3;
        break;
      case 2:
        accumulator ^= accumulator >> 3;
        break;
      case 3:
        out[i] = accumulator;
        break;
      case 4:
        accumulator -= i;
        break;
      case 5:
        accumulator /= 7;
        break;
      default:
        accumulator = ~accumulator;
      }
  return accumulator;
}

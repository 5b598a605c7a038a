/* C++ containers, algorithms, lambdas and virtual calls.  */

#include "kernel.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#define UNIT_NAME containers

using element = int32_t;

namespace
{

struct point
{
  element x, y;

  point
  operator+ (point other) const
  {
    return { x + other.x, y + other.y };
  }
};

struct filter
{
  virtual element apply (element value) const = 0;
};

struct doubling_filter : filter
{
  element
  apply (element value) const override
  {
    return 2 * value;
  }
};

struct negating_filter : filter
{
  element
  apply (element value) const override
  {
    return -value;
  }
};

const doubling_filter doubling;
const negating_filter negating;
const filter *const filters[] = { &doubling, &negating };

/* These have their capacity from the start, so no kernel counts malloc.  */
std::vector<element> values (MAX_TRIPS);
std::vector<point> points (MAX_TRIPS);
std::vector<bool> bits (MAX_TRIPS);

} // namespace

KERNEL (transform)
{
  std::transform (a, a + n, b, out,
                  [] (element x, element y) { return x + 2 * y; });
  return 0;
}

KERNEL (accumulate) { return std::accumulate (a, a + n, 0); }

KERNEL (inner_product) { return std::inner_product (a, a + n, b, 0); }

KERNEL (count_if)
{
  return std::count_if (a, a + n, [] (element x) { return x & 1; });
}

KERNEL (find) { return std::find (a, a + n, rare ? 100 : 0) - a; }

KERNEL (max_element) { return std::max_element (a, a + n) - a; }

KERNEL (lower_bound)
{
  std::iota (out, out + n, 0);
  return std::lower_bound (out, out + n, rare ? n - 1 : 0) - out;
}

KERNEL (rare_fill_and_reverse)
{
  if (rare)
    {
      std::fill_n (out, n, a[0]);
      std::reverse (out, out + 2 * n);
    }
  return out[0];
}

KERNEL (replace_copy)
{
  std::replace_copy (a, a + n, out, rare ? 50 : 0, 7);
  return 0;
}

KERNEL (push_heap)
{
  for (int i = 0; i < n; i++)
    {
      out[i] = rare ? i : -i;
      std::push_heap (out, out + i + 1);
    }
  return 0;
}

KERNEL (push_back)
{
  values.clear ();
  for (int i = 0; i < n; i++)
    values.push_back (a[i] + 1);
  return values.size ();
}

KERNEL (range_for)
{
  element total = 0;

  values.assign (a, a + n);
  for (element &value : values)
    total += value *= 3;
  return total;
}

KERNEL (add_points)
{
  point offset = { a[0], b[0] };

  for (int i = 0; i < n; i++)
    points[i] = points[i] + offset;
  return points[0].x;
}

KERNEL (set_bits)
{
  for (int i = 0; i < n; i++)
    bits[i] = rare && a[i] > 50;
  return bits[0];
}

KERNEL (array_of_sums)
{
  std::array<element, 8> sums = {};

  for (int i = 0; i < n; i++)
    for (size_t lane = 0; lane < sums.size (); lane++)
      sums[lane] += a[i + lane];
  std::copy (sums.begin (), sums.end (), out);
  return 0;
}

KERNEL (virtual_call)
{
  for (int i = 0; i < n; i++)
    out[i] = filters[rare]->apply (a[i]);
  return 0;
}

/* Any profile gives a correct C++ program: templates, virtual calls, and
   destructors that run during unwinding.

   Variants: c++ | -flto

   $ assert_correct_with_any_profile 2 $src  */

#include <algorithm>
#include <cstdio>
#include <vector>

namespace
{
unsigned seed = 1, live_count, checksum;

unsigned
get_random ()
{
  seed = seed * 1103515245 + 12345;
  return seed >> 16;
}

struct node
{
  node () { live_count++; }
  virtual ~node () { checksum = checksum * 7 + --live_count; }
  virtual unsigned get_value () const = 0;
};

struct leaf : node
{
  unsigned number = get_random () % 50;

  unsigned
  get_value () const override
  {
    if (number == 0)
      throw live_count;
    return number;
  }
};

struct median : node
{
  std::vector<node *> children;

  explicit median (int depth)
  {
    for (unsigned n = 1 + get_random () % 4; n > 0; n--)
      if (depth > 0 && get_random () % 3)
        children.push_back (new median (depth - 1));
      else
        children.push_back (new leaf);
  }

  ~median () override
  {
    for (node *child : children)
      delete child;
  }

  unsigned
  get_value () const override
  {
    std::vector<unsigned> values;

    for (const node *child : children)
      values.push_back (child->get_value ());
    std::sort (values.begin (), values.end ());
    return values[values.size () / 2];
  }
};
}

int
main (int argc, char **)
{
  for (int i = 0; i < 300; i++)
    try
      {
        std::printf ("%u\n", median (argc > 1 ? 0 : i % 6).get_value ());
      }
    catch (unsigned count)
      {
        std::printf ("thrown with %u live nodes\n", count);
      }
  std::printf ("%u %u\n", live_count, checksum);
}

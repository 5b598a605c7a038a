/* A COMDAT constant is not exported if its address is only passed for a
   parameter that GCC removes, as std::map::operator[] passes
   std::piecewise_construct.  One whose address is used is exported.

   $ compile_baseline -fPIC -c $src -o baseline.o
   $ nm -j --defined-only -g baseline.o | sort >baseline.symbols
   $ assert_match baseline.symbols used_tag
   $ assert_no_match baseline.symbols unused_tag
   $ compile_with_plugin -fPIC -c $src -o optimized.o
   $ nm -j --defined-only -g optimized.o | sort >optimized.symbols
   $ assert_files_equal baseline.symbols optimized.symbols  */

struct tag
{
};

inline constexpr tag unused_tag{}, used_tag{};

int insert_entry (const tag *, int key);

__attribute__ ((noinline)) static int
insert_key (const tag &, const tag &used, int key)
{
  return insert_entry (&used, key) + 1;
}

int
insert_keys (const tag &other, int key)
{
  return insert_key (unused_tag, used_tag, key)
         + insert_key (other, other, key + 1);
}

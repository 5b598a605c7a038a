/* A user's specialization in namespace std is not part of the C++ runtime, so a
   function that calls it may recurse, and inlines no array.

   $ get_frame_size () { awk -F '\t' '/hash_list/ { print $2 }' "$1"; }
   $ compile_baseline -fstack-usage -c $src -o baseline.o
   $ compile_with_plugin -fstack-usage -c $src -o optimized.o
   $ assert_in_range "$(get_frame_size optimized.su)" \
       8 "$(($(get_frame_size baseline.su) + 16))"

   Without that call, the array is inlined.
   $ compile_with_plugin -DITERATIVE -fstack-usage -c $src -o optimized.o
   $ assert_in_range "$(get_frame_size optimized.su)" 64 1000  */

#define MIX_WORD(i) words[i] += words[(i) + 1] * 3 ^ words[(i) + 2] >> 2

struct node
{
  node *next;
  unsigned length, values[8];
};

/* NOLINTNEXTLINE(bugprone-std-namespace-modification) */
namespace std
{
template <class T> struct hash; /* NOLINT(bugprone-std-namespace-*) */

template <> struct hash<node>
{
  unsigned operator() (const node *list) const;
};
}

static unsigned
mix_words (unsigned value)
{
  volatile unsigned words[50] = {};

  words[1] = words[2] = words[value % 50] = value;
  MIX_WORD (0), MIX_WORD (3), MIX_WORD (6), MIX_WORD (9);
  return words[0];
}

unsigned
mix_twice (unsigned value)
{
  return mix_words (mix_words (value));
}

unsigned
hash_list (const node *list)
{
#ifdef ITERATIVE
  unsigned result = list->next != nullptr;
#else
  unsigned result = list->next ? std::hash<node> () (list->next) : 0;
#endif

  for (unsigned i = 0; i < list->length; i++)
    for (unsigned j = 0; j < list->length; j++)
      result = mix_words (result + list->values[j % 8]);
  return result;
}

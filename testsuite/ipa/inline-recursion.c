/* A callee with a local array is not inlined into a function that may recurse
   (directly, mutually, through a pointer or through another unit) unless the
   baseline inlines it.

   Variants: -DSELF | -DMUTUAL | -DPOINTER | -DEXTERNAL | -DSELF -DNESTED

   $ get_frame_size () { awk '/:walk_list\t/ { print $2 }' "$1"; }
   $ compile_baseline -fstack-usage -c $src -o baseline.o
   $ compile_with_plugin -fstack-usage -c $src -o optimized.o
   $ assert_in_range "$(get_frame_size optimized.su)" \
       8 "$(($(get_frame_size baseline.su) + 16))"

   Without recursion, the call is inlined.

   $ compile_with_plugin -DITERATIVE -fstack-usage -c $src -o optimized.o
   $ assert_in_range "$(get_frame_size optimized.su)" 64 1000  */

#define ROUND(i) words[i] += words[(i) + 1] * 3 ^ words[(i) + 2] >> 2

struct node
{
  struct node *next;
  unsigned (*visit) (struct node *);
  unsigned length, values[8];
};

unsigned walk_list (struct node *node), visit_external (struct node *node);

static unsigned
hash_words (unsigned value)
{
  volatile unsigned words[50];

  words[1] = words[2] = words[value % 50] = value;
  ROUND (0), ROUND (3), ROUND (6), ROUND (9);
  return words[0];
}

#ifdef NESTED
static unsigned
hash_value (unsigned value)
{
  return hash_words (value) * value / 7;
}
#else
#define hash_value hash_words
#endif

unsigned
hash_twice (unsigned value)
{
  return hash_value (hash_value (value));
}

__attribute__ ((noinline)) unsigned
walk_rest (struct node *node)
{
  return walk_list (node) / 3;
}

#if defined ITERATIVE
#define RECURSE(node) 1
#elif defined SELF
#define RECURSE walk_list
#elif defined MUTUAL
#define RECURSE walk_rest
#elif defined POINTER
#define RECURSE node->visit
#else
#define RECURSE visit_external
#endif

__attribute__ ((noinline)) unsigned
walk_list (struct node *node)
{
  unsigned hash = node->next ? RECURSE (node->next) : 0;

  for (unsigned i = 0; i < node->length; i++)
    for (unsigned j = 0; j < node->length; j++)
      hash = hash_value (hash + node->values[j % 8]);
  return hash;
}

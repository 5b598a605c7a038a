/* A function in a cycle of the call graph gets a superblock loop only if its
   frame is large already.  That includes a loop that is inlined into the
   cycle, and a cycle through several LTO partitions.

   $ record_profile run.prof $src
   $ refusal='no superblock loop: a recursion would use more stack'
   $ for options in -fno-lto '-flto -flto-partition=max'; do
   $   compile_with_plugin +profile=run.prof $options -fopt-info-all $src -o optimized 2>info
   $   for loop in Direct Mutual Indirect Inlined; do
   $     assert_match info ":$(get_marked_line $loop):.* $refusal"
   $   done
   $   assert_match info ":$(get_marked_line Acyclic):.* superblock loop of" \
         ":$(get_marked_line Large):.* superblock loop of"
   $   assert_match_count 2 info 'staticprof: superblock loop of'
   $ done
   $ compile_baseline -fstack-usage -c $src -o baseline.o
   $ compile_with_plugin +profile=run.prof -fstack-usage -c $src -o optimized.o
   $ assert_equal "$(grep parse_direct baseline.su)" "$(grep parse_direct optimized.su)"  */

#define NOIPA __attribute__ ((noipa))

struct
{
  unsigned long a, b, c, d, e, f;
  const unsigned char *in;
  unsigned char *out;
} s;

/* The macro gives all statements of a loop one line.  */
#define PARSE(nested_call)                                                    \
  for (unsigned c; (c = *s.in++) != ')';)                                     \
    if (c == '(')                                                             \
      nested_call;                                                            \
    else                                                                      \
      {                                                                       \
        s.a += c * s.f;                                                       \
        s.b ^= s.a;                                                           \
        s.c += s.b;                                                           \
        s.d += s.c >> 3;                                                      \
        s.e ^= s.d;                                                           \
        *s.out++ = s.e;                                                       \
        *s.out++ = s.a >> 8;                                                  \
      }

NOIPA void
use_buffer (char *buffer __attribute__ ((unused)))
{
}

NOIPA void
parse_acyclic (void){
  PARSE (use_buffer (0)) /* Acyclic */
}

NOIPA void parse_direct (void)
{
  PARSE (parse_direct ()) /* Direct */
}

void parse_mutual (void);

NOIPA void
parse_nested (void)
{
  parse_mutual ();
  s.f++;
}

NOIPA void
parse_mutual (void)
{
  PARSE (parse_nested ()) /* Mutual */
}

void parse_indirect (void);
void (*volatile callback) (void) = parse_indirect;

NOIPA void
parse_indirect (void)
{
  PARSE (callback ()) /* Indirect */
}

static void
parse_inlined (void){
  PARSE (use_buffer (0)) /* Inlined */
}

NOIPA void parse_repeatedly (int depth)
{
  if (depth > 0)
    parse_repeatedly (depth - 1);
  else
    parse_inlined ();
  s.f++;
}

#define REPEAT_8(statement)                                                   \
  statement statement statement statement statement statement statement       \
      statement

NOIPA void
parse_large (void)
{
  char buffer[2048];

  REPEAT_8 (REPEAT_8 (use_buffer (buffer);))
  PARSE (parse_large ()) /* Large */
}

enum
{
  input_size = 100000
};

NOIPA void
reset_state (void)
{
  static unsigned char input[input_size + 3], output[2 * input_size];

  __builtin_memset (input, 'a', input_size);
  __builtin_memcpy (input + input_size, "())", 3);
  s.in = input;
  s.out = output;
}

int
main (void)
{
  reset_state ();
  parse_acyclic ();
  reset_state ();
  parse_direct ();
  reset_state ();
  parse_mutual ();
  reset_state ();
  parse_indirect ();
  reset_state ();
  parse_repeatedly (1);
  reset_state ();
  parse_large ();
  return 0;
}

# shellcheck shell=bash
# A superblock loop does not enlarge the frame of a function that recurses
# through another unit.  A full or compact profile tells it from one that only
# calls that unit.  Without a profile both are limited, unlike one that calls
# only a leaf function.

cat >parse.c <<'END'
struct state { unsigned long a, b, c, d, e, f; unsigned char *in, *out; } s;
void parse_nested (void), count_group (void);
__attribute__ ((leaf)) void count_in_leaf (void);

#define DEFINE_PARSER(function, callee) \
  void function (void) { \
    for (unsigned c; __builtin_expect ((c = *s.in++) != ')', 1);) \
      if (__builtin_expect_with_probability (c == '(', 0, 0.999)) callee (); \
      else { \
        s.a += c * s.f; s.b ^= s.a; s.c += s.b; s.d += s.c >> 3; s.e ^= s.d; \
        *s.out++ = s.e; *s.out++ = s.a >> 8; \
      } \
  }
DEFINE_PARSER (parse_cyclic, parse_nested)
DEFINE_PARSER (parse_acyclic, count_group)
DEFINE_PARSER (parse_with_leaf, count_in_leaf)
END
cat >main.c <<'END'
extern struct state { unsigned long a, b, c, d, e, f; unsigned char *in, *out; } s;
void parse_cyclic (void), parse_acyclic (void), parse_with_leaf (void);
static unsigned char input[100003], output[200006];

void count_group (void) { s.f++; }
void count_in_leaf (void) { s.f++; }
void parse_nested (void) { parse_cyclic (); s.f++; }

int main (void) {
  void (*parsers[]) (void) = { parse_cyclic, parse_acyclic, parse_with_leaf };

  __builtin_memcpy (input + 100000, "())", 3);
  for (int i = 0; i < 3; i++)
    s.in = input, s.out = output, parsers[i] ();
}
END

# Compile with the arguments, and print the functions whose frame has grown.
list_larger_frames() {
  compile_with_plugin "$@" -fstack-usage -c parse.c -o optimized.o
  paste baseline.su optimized.su |
    awk '$5 > $2 { sub (/.*:/, "", $1); print $1 }' | xargs
}

compile_baseline -fstack-usage -c parse.c -o baseline.o
record_profile run.prof parse.c main.c
staticprof merge --compact -o compact.prof run.prof
staticprof merge -o merged.prof compact.prof compact.prof
for profile in run.prof merged.prof; do
  assert_equal "$(list_larger_frames +profile=$profile)" \
    'parse_acyclic parse_with_leaf'
done
assert_equal "$(list_larger_frames)" parse_with_leaf

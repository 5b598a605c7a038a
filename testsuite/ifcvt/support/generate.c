/* Print a program of random functions that select values by secret conditions,
   in contexts where a profile makes a compiler likely to add a jump: after
   rare paths, in loops, in inlined functions and in code that is executed
   once.  COUNT / 5 further functions also have selects whose conditions are
   observable, or nearly so.

   Usage: generate SEED COUNT.  Link the result with single-step.c.  */

#include <stdio.h>
#include <stdlib.h>

static unsigned long random_state;

static int
get_random_below (int limit)
{
  random_state = random_state * 6364136223846793005U + 1442695040888963407U;
  return (int)((random_state >> 33) % limit);
}

#define ONE_OF(...)                                                           \
  ((const char *[]){ __VA_ARGS__ }[get_random_below (                         \
      sizeof ((const char *[]){ __VA_ARGS__ }) / sizeof (char *))])

static const char *
get_random_variable (void)
{
  return ONE_OF ("a", "b", "c");
}

static void
print_value (void)
{
  fputs (get_random_variable (), stdout);
  for (int n = get_random_below (3); n > 0; n--)
    {
      fputs (ONE_OF (" + ", " - ", " ^ ", " & ", " | ", " * "), stdout);
      fputs (get_random_below (2) ? get_random_variable ()
                                  : ONE_OF ("1", "5", "40"),
             stdout);
    }
}

static void
print_condition (void)
{
  fputs (ONE_OF ("s", "t", "k[i & 7]", "a"), stdout);
  fputs (ONE_OF ("", " == 0", " > 100", " & 1", " == t + 1", " < b"), stdout);
}

/* Print FORMAT, with a condition for each `C', a value for each `V' and one
   variable for every `X'.  */
static void
print_pattern (const char *format)
{
  const char *target = get_random_variable ();

  for (; *format; format++)
    if (*format == 'C')
      print_condition ();
    else if (*format == 'V')
      print_value ();
    else if (*format == 'X')
      fputs (target, stdout);
    else
      putchar (*format);
  putchar ('\n');
}

static void
print_candidate (void)
{
  print_pattern (
      ONE_OF ("X = (C) ? V : V;", "if (C) X = V;", "X = (C) ? 3 : 12;",
              "if (C) { unsigned x = a; a = b; b = x; }",
              "X = select_value (C, V, V);", "X = mix (C, V, V, out);",
              "X = mix (s, V, V, out); b = select_value (s, V, c);",
              "X = flip (t & 1, V, out); c = flip (t & 1, V, out);",
              "X = select_first (s, select_last (s, V, V), k[3]);",
              "{ unsigned x = store_and_hash (V, V, out); if (C) X = x; }",
              "X = select_last (t, V, V); c = t ? X : c;",
              "if (C) out[1] = V; else out[1] = V;",
              "if (C) { a = V; c = V; }", "X += (C) ? V : 0;",
              "X = (C) ? V : (C) ? V : X;", "if ((C) && (C)) X = V;"));
}

/* Print a select on a public condition, which may become a jump, or one on a
   secret of which the jumps and addresses reveal at most a part.  The driver
   traces no address, so a jump on the latter counts as a leak.  */
static void
print_near_miss (void)
{
  print_pattern (ONE_OF (
      "X = i == 2 ? V : V; X = (C) ? V : X;",
      "counts[n]++; X = n > 4 ? V : V; if (C) X = V;",
      "counts[n]++; if (C) X += n > 4 ? V : V;",
      "counts[n]++; X = n < s ? V : V;",
      "if (n > 1) counts[i] = X; X = (C) ? V : V;",
      "counts[s & 7]++; X = s > 100 ? V : V;",
      "counts[(unsigned char) t]++; X = t > 1000 ? V : V;",
      "counts[s - (s & ~7u)]++; X = s > 100 ? V : V;",
      "if (s == 77) increment_output (out); X = s > 100 ? V : V;",
      "X = (C) ? V : V; X += table[X >> 24];",
      "X = (C) ? V : V; if (X == 77777) increment_output (out);",
      "{ int j = (C) ? n * 3 : n ^ 5; if (n == 5) counts[j]++; X += j; }",
      "{ int j = (C) ? 3 : 12; X += j; X = j > i ? V : V; }",
      "X += constants[(C) ? 1 : 3];",
      "X = __builtin_memcmp (k, k + 1, 4) ? V : V;"));
}

static void
/* NOLINTNEXTLINE(misc-no-recursion) */
print_body (int depth, void (*print_select) (void))
{
  for (int n = 1 + get_random_below (2); n > 0; n--)
    if (depth == 0 || get_random_below (3) == 0)
      print_select ();
    else
      {
        puts (ONE_OF (
            "for (int i = 0; i < n; i++) {", "for (int i = 0; i < 4; i++) {",
            "for (int i = 0; i < 8; i++) {",
            "if (n > 2) { increment_output (out);",
            "if (n == 7) { increment_output (out);",
            "if (n != 3) increment_output (out); else {",
            "if (n & 8) increment_output (out); {",
            ("if (rare_p (n)) { increment_output (out); if (n > 1) { "
             " increment_output (out); }")));
        print_body (depth - 1, print_select);
        print_pattern (
            ONE_OF ("}", "out[i & 7] += X; }", "increment_output (out); }"));
      }
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    return EXIT_FAILURE;
  random_state = strtoul (argv[1], NULL, 10);
  int count = (int)strtol (argv[2], NULL, 10);
  int n_functions = count + count / 5;

  puts (
      "#include \"test-functions.h\"\n"
      "#define ROUND(x, y, n) x = x * n + (y >> 3), y = (y ^ x) * 91 + n\n"
      "#define SCRAMBLE(x, y) ROUND (x, y, 77), ROUND (y, x, 177), \\\n"
      "  ROUND (x, y, 79), ROUND (y, x, 93)\n"
      "unsigned table[256], counts[256];\n"
      "static const unsigned constants[] = { 5, 17, 2, 40 };\n"
      "static unsigned select_value (unsigned c, unsigned x, unsigned y)\n"
      "{ if (c) return x; return y; }\n"
      "static unsigned mix (unsigned c, unsigned x, unsigned y, unsigned *p)\n"
      "{ p[2] += x * 3; p[3] ^= y + p[4]; p[5] -= p[6] >> 2; p[4] += p[7];\n"
      "  p[6] ^= x; return c ? x : y + 1; }\n"
      "unsigned select_last (unsigned c, unsigned x, unsigned y)\n"
      "{ SCRAMBLE (x, y); return c ? x : y; }\n"
      "unsigned select_first (unsigned c, unsigned x, unsigned y)\n"
      "{ x = c ? x : y; SCRAMBLE (x, y); return x + y; }\n"
      "unsigned store_and_hash (unsigned x, unsigned y, unsigned *p)\n"
      "{ p[2] = x; SCRAMBLE (x, y); return x + y; }\n"
      "static unsigned flip (unsigned c, unsigned x, unsigned *p)\n"
      "{ x = c ? x : 9; p[2] += x * 3; p[3] ^= x + p[4];\n"
      "  p[5] -= p[6] >> 2; p[4] += p[7]; p[6] ^= x; p[7] *= x | 1;\n"
      "  unsigned y = p[2] + p[3]; return c ? y : x; }");
  for (int f = 0; f < n_functions; f++)
    {
      printf ("%s unsigned f%d (unsigned s, unsigned t, const unsigned *k, "
              "unsigned *out, int n) {\n"
              "unsigned a = k[0], b = k[1], c = k[2]; int i = 3;\n",
              ONE_OF ("", "", "", "", "__attribute__ ((hot))",
                      "__attribute__ ((destructor))"),
              f);
      print_body (get_random_below (3),
                  f < count ? print_candidate : print_near_miss);
      puts ("return a + 3 * b + 7 * c + i; }");
    }
  puts ("test_function *const test_functions[] = {");
  for (int f = 0; f < n_functions; f++)
    printf ("f%d,\n", f);
  puts ("0 };");
  return EXIT_SUCCESS;
}

# Usage: awk -v shape=SHAPE -v size=SIZE -f generate.awk
# Print a C program whose size is proportional to SIZE, which is about its
# number of branches.  With -v edited=1, each function gains a branch, so that a
# profile of the unedited program is stale.  Extra parameters are local variables.

function print_ifs(  i) {
  for (i = 0; i < size; i++)
    printf "if (v[%d] > %d) use (%d);\n", i % 1024, i % 7, i
}

function print_else_ifs(  i) {
  for (i = 0; i < size; i++)
    printf "if (v[%d] == x + %d) { use (%d); return %d; }\n", i % 1024, i, i, i
}

function print_conditional_expressions(  i) {
  for (i = 0; i < size; i++)
    printf "x = v[%d] & %d ? x + %d : x ^ %d;\n", i % 1024, 2 ^ (i % 3), i, i
}

function print_large_switch(  i) {
  print "switch (x) {"
  for (i = 0; i < size; i++)
    printf "case %d: use (v[%d] + %d); break;\n", i * 3 + i % 2 * 1000 * size, i % 1024, i
  print "}"
}

function print_interpreter(  i) {
  printf "for (const int *p = v;;) switch (*p++) {\n"
  for (i = 0; i < size / 5; i++)
    printf "case %d: if (x & %d) x += %d; else use (x); break;\n", i, i + 1, i
  print "default: return x; }"
}

function print_loops(  i) {
  for (i = 0; i < size / 2; i++)
    printf "for (int i = 0; i < v[%d]; i++) if (v[i] > 5) use (%d); else total++;\n", i % 1024, i
}

# Each loop qualifies as a superblock loop.
function print_hot_loops(  i) {
  for (i = 0; i < size / 5; i++)
    printf "for (int i = 0; i < trips; i++) if (v[i] == %d) use (i); else total += i;\n", 7 + i
}

function print_short_loops(  i) {
  for (i = 0; i < size / 10; i++)
    printf "for (int i = 0; i < 4; i++) x = v[i + %d] & 1 ? x * 3 : x + i;\n", i % 1000
}

function print_small_switches(  i, j) {
  for (i = 0; i < size / 8; i++) {
    printf "switch (v[%d]) {", i % 1024
    for (j = 0; j < 7; j++)
      printf " case %d: use (%d); break;", j, i + j
    print " }"
  }
}

function print_nested_loops(  i) {
  for (i = 0; i < size / 40; i++)
    printf "for (int i%d = 0; more (i%d); i%d++)\n", i, i, i
  print "use (x);"
}

function print_irreducible_gotos(  i) {
  for (i = 0; i < size; i++)
    printf "l%d: if (rarely (%d)) goto l%d;\n", i, i, (i * 7919 + 13) % size
}

function print_calls(  i) {
  for (i = 0; i < size / 5; i++)
    printf "x += step (%d - x); hook (x); __builtin_memcpy (v + 999, v, trips / 8);\n", i
}

function print_last_call() {
  printf "x = f%d (x);\n", size / 5 - 1
}

# Each function calls the previous one.
function print_functions(  i) {
  for (i = 0; i < size / 5; i++) {
    printf "int f%d (int x) {\n", i
    printf "for (int i = 0; i < v[%d]; i++) if (v[i] > x) use (%d);\n", i % 1024, i
    if (edited)
      print "if (x == 77) use (x);"
    printf "return x < 0 ? 0 : %s (x + 1) + 1; }\n", i ? "f" (i - 1) : "step"
  }
}

BEGIN {
  print "#define OPAQUE __attribute__ ((noipa))"
  print "int v[1024], total, trips = 100;"
  print "OPAQUE void use (int x) { total += x; }"
  print "OPAQUE int more (int i) { return i < 1; }"
  print "OPAQUE int rarely (int i) { return (total += i + 1) % 9973 == 0; }"
  print "void (*hook) (int) = use;"
  print "int step (int x) { if (x & 1) use (x); return x & 7; }"
  if (shape == "functions")
    print_functions()

  print "OPAQUE int subject (int x) {"
  if (edited)
    print "if (x == 77) use (x);"
  if (shape == "ifs") print_ifs()
  else if (shape == "else-ifs") print_else_ifs()
  else if (shape == "selects") print_conditional_expressions()
  else if (shape == "switch") print_large_switch()
  else if (shape == "interpreter") print_interpreter()
  else if (shape == "loops") print_loops()
  else if (shape == "busy-loops") print_hot_loops()
  else if (shape == "short-loops") print_short_loops()
  else if (shape == "switches") print_small_switches()
  else if (shape == "deep-loops") print_nested_loops()
  else if (shape == "tangle") print_irreducible_gotos()
  else if (shape == "calls") print_calls()
  else if (shape == "functions") print_last_call()
  else {
    print "there is no shape " shape >"/dev/stderr"
    exit 1
  }
  print "return x; }"

  print "int main (void) {"
  print "for (int i = 0; i < 1024; i++) v[i] = i == 1023 ? -1 : i * 5 % 7;"
  print "for (int i = 0; i < 200; i++) subject (i);"
  print "return 0; }"
}

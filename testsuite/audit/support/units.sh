# shellcheck shell=bash
# Write a program of two units: main.c has one function, and lib.c three.

cat >main.c <<'END'
int halve (int), unused (int);
int main (int argc, char **argv) { return halve (argc) + !argv; }
END
cat >lib.c <<'END'
volatile int sink;
__attribute__ ((noipa)) static int is_odd (int x) { return x % 2; }
int halve (int x) { for (int i = 0; i < 9; i++) if (is_odd (i)) sink++; return x / 2; }
int unused (int x) { return x > sink ? is_odd (x) : sink++; }
END

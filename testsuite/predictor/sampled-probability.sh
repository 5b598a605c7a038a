#!/bin/bash
# The sampled-probability features evaluate a condition on typical inputs, in
# whichever form it is written.

# Print feature $2, as the probability that the condition $3 is true.  $1 is the
# base name of the temporary files.
get_probability() {
  compile_with_plugin +instrument +graphs="$1.graphs" -DCONDITION="$3" tests.c -o "$1"
  staticprof record -o "$1.prof" -- "./$1"
  staticprof features "$1.graphs" "$1.prof" | awk -F'\t' -v name="$2" '
    NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i }
    NR > 1 && $column["yes.calls"] + $column["no.calls"] == 1 &&
      $column["loop_depth"] == 0 {
      print $column["yes.calls"] ? $column[name] : 1000000 - $column[name]
    }'
}

cat >tests.c <<'EOF'
__attribute__ ((noipa)) void on_true (void) {}
__attribute__ ((noipa)) void test (const char *s, unsigned n)
{ if (CONDITION) on_true (); }
int main (void) { test ("a", 1); return 0; }
EOF
assert_in_range "$(get_probability letter text_chance "(*s >= 'a' && *s <= 'z')")" 550000 750000
assert_in_range "$(get_probability control text_chance "*s < ' '")" 10000 90000
assert_in_range "$(get_probability either text_chance "(*s == ' ' || *s == '~')")" 130000 220000
assert_in_range "$(get_probability mask random_chance '(n & 255) == 0')" 0 30000
assert_in_range "$(get_probability bit random_chance '(n & 4) != 0')" 350000 650000
assert_in_range "$(get_probability large small_chance 'n > 100000')" 0 30000

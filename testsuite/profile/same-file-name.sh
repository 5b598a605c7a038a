#!/bin/bash
# Units with the same name, each compiled in its own directory, keep separate records
# of their identical functions, and each compilation finds its own.

# Write $1/unit.c, whose public function $2 calls `is_small' $3 times.
write_unit() {
  mkdir -p "$1"
  cat >"$1/unit.c" <<END
static volatile int sink;
__attribute__ ((noipa)) static int is_small (int x) { if (x < 10) return sink; return 0; }
int $2 (void) { int n = 0; for (int i = 0; i < $3; i++) n += is_small (i); return n; }
END
}

# Print the percentage that a compile of $1/unit.c gives the branch in `is_small'.
get_percentage() (
  cd "$1" || exit
  compile_with_plugin "+profile=$2" +emit=emitted -c unit.c
  get_edge_weights emitted/*.prof is_small t | awk '{ print $1 / 10000 }'
)

write_unit lexer run_lexer 20
write_unit writer run_writer 1000
echo 'int run_lexer (void), run_writer (void);
  int main (void) { return run_lexer () + run_writer (); }' >main.c
(cd lexer && compile_with_plugin +instrument -c unit.c)
(cd writer && compile_with_plugin +instrument -c unit.c)
record_profile x.prof main.c lexer/unit.o writer/unit.o
assert_equal "$(get_entry_counts x.prof is_small | xargs -n 1 | sort -n | xargs)" '20 1000'
assert_no_match x.prof '"[^"]*/'

# Neither a new directory nor an edit loses the match.
mv lexer moved
echo 'int was_added (void) { return 1; }' >>writer/unit.c
assert_in_range "$(get_percentage moved ../x.prof)" 40 60
assert_in_range "$(get_percentage writer ../x.prof)" 0 3

# Runs before and after an edit of `main' add up.
write_unit edited run_edited 7
for status in 0 '1 - 1 + run_edited () * 0'; do
  cp edited/unit.c whole.c
  echo "int main (void) { return run_edited () + $status; }" >>whole.c
  record_profile edited.prof whole.c
done
assert_equal "$(get_entry_counts edited.prof is_small)" 21

# Two programs differ only in the body of `main'.
write_unit first main 20
write_unit second main 1000
(cd first && record_profile ../both.prof unit.c)
(cd second && record_profile ../both.prof unit.c)
assert_in_range "$(get_percentage first ../both.prof)" 40 60
assert_in_range "$(get_percentage second ../both.prof)" 0 3

# A record without a unit key is merged with the only record that has a key.
(cd first && record_profile ../keyed.prof unit.c)
sed -E 's/"unit.key":"[0-9a-f]+",//' keyed.prof >keyless.prof
assert_files_differ keyed.prof keyless.prof
assert_in_range "$(get_percentage first ../keyless.prof)" 40 60
staticprof merge -o mixed.prof keyless.prof keyed.prof
staticprof merge -o doubled.prof -w 2,keyed.prof
assert_files_equal doubled.prof mixed.prof

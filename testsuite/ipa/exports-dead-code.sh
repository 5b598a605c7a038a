# shellcheck shell=bash
# Keeping the symbols that the baseline exports adds no undefined reference from
# code or data that the baseline removes as dead.

cat >table.cc <<'END'
void undefined ();
struct entry { int weight; void (*handler) (); };
inline constexpr entry light = { 2, undefined }, heavy = { 5, undefined };
inline constexpr const entry *entries[] = { &light, &heavy, &heavy };
int get_total () { int total = 0; for (auto *e : entries) total += e->weight; return total; }
int main () { return get_total () != 12; }
END
cat >typeinfo.cc <<'END'
struct shape { virtual int count_sides (); };
struct square : shape { int count_sides () override { return 4; } };
static int sum_sides (shape *s, int n) { int sum = 0; while (n--) sum += s->count_sides (); return sum; }
int main (int argc, char **) { square s; return sum_sides (&s, argc) != 4; }
END
cat >address.cc <<'END'
void undefined ();
inline void handler () { undefined (); }
[[gnu::visibility ("hidden")]] auto get_handler () { return &handler; }
int main () { return 0; }
END

use_compiler "$CXX"
linked_count=0
for arguments in table.cc typeinfo.cc '-flto -rdynamic address.cc'; do
  # shellcheck disable=SC2086 # Split the options.
  if compile_baseline $arguments -o baseline; then
    compile_with_plugin $arguments -o predicted
    ./predicted
    linked_count=$((linked_count + 1))
  fi
done
assert_in_range $linked_count 1 3

# shellcheck shell=bash
# Create a small project without build files, in a directory whose name needs
# quoting ($project_name, if set), and enter it.  Its program calls count_digits,
# but never multiply.

unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS MAKEFLAGS MAKELEVEL CXX "${!CCACHE_@}"
export CC STATICPROF_PLUGIN
scratch=$PWD

mkdir "${project_name:-the project}"
cd "${project_name:-the project}" || exit
cat >digits.c <<'END'
int
count_digits (const char *text)
{
  int count = 0;
  for (; *text; text++)
    if (*text >= '0' && *text <= '9')
      count++;
  return count;
}

void
multiply (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}
END
cat >main.c <<'END'
int count_digits (const char *text);

int
main (int argc, char **argv)
{
  int total = 0;
  for (int i = 0; i < 1000; i++)
    total += count_digits (argv[argc - 1]);
  return total == 0;
}
END

# Run `staticprof pgo' with the arguments, and write all that it prints to
# $report.
report=$scratch/report
run_pgo() {
  local status=0
  staticprof pgo -j1 "$@" >"$report" 2>&1 || status=$?
  cat "$report"
  return $status
}

# Print the name, modification time and checksum of each file of the project,
# except those that `pgo' may write.
list_sources() {
  find . -name build-pgo -prune -o -type f ! -name staticprof.prof \
    -printf '%T@ ' -exec cksum {} \; | sort -k4
}

# Check that the binary $1 was built with the profile of the program's run.
assert_measured() {
  assert_equal "$(get_audit_counts "$1")" 'measured:2 predicted:1'
}

# Check that no file of the project is instrumented.
assert_not_instrumented() {
  staticprof audit --allow-leaks . >/dev/null
}

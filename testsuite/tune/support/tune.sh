# shellcheck shell=bash
# Helpers for the tests of `staticprof tune' and of tuning files.

# Print a tuning file that gives each function in the profile $1 the settings $2.
print_tuning() {
  echo '{"format":"staticprof-tuning","version":1}'
  sed -n 's/^\({"name".*"code":"[0-9a-f]*"\).*/\1,"settings":"'"$2"'"}/p' "$1"
}

# Likewise, but print a result file that claims a gain of 0.2 for them.
print_results() {
  print_tuning "$@" | sed 's/-tuning"/-results"/
    s/"}$/","searcher":1,"share":500000,"trials":99,"gain":200000,"error":1000}/'
}

# Print a random option of each parameter, from the seed $1.  Each parameter is
# omitted with the probability $2.
print_random_settings() {
  staticprof tune settings | awk -v seed="$1" -v probability="$2" 'BEGIN { srand(seed) }
    rand() >= probability { printf "%s ", $(1 + int(rand() * NF)) }'
}

run_tuner() {
  staticprof tune --cc "$CC" --plugin "$STATICPROF_PLUGIN" "$@"
}

# Build ./program from the arguments and capture it into the directory `work'.
# The tuner's output goes to capture.log.
capture_program() {
  run_tuner capture -w work --run ./program \
    --build "$compiler -O2 ${variant[*]} \$STATICPROF_FLAGS $* -o program" >capture.log
  skip_unless_replay_supported capture.log
}

# Skip the test if the log $1 shows that the system lacks ptrace, seccomp or
# address randomization.
skip_unless_replay_supported() {
  local reason
  if reason=$(grep -Em1 'this system|not randomized' "$1"); then
    skip_test "$reason"
  fi
}

[ "$(uname -m)" = x86_64 ] || skip_test 'tuning needs x86-64'

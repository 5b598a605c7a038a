# shellcheck shell=bash disable=SC2016
# A signal to the tuner terminates the build command, and leaves no process and
# no file but the work directory.  A later complete run removes that too, with
# any temporary file in it.

# shellcheck source=testsuite/tune/support/tune.sh
. "$TESTSUITE/tune/support/tune.sh"

mkdir 'my project'
cd 'my project' || exit
mkfifo started alive
cat >slow.sh <<'END'
trap 'rm -f temporary; exit 1' TERM
touch temporary
echo "$STATICPROF_FLAGS" >started
exec 3>alive
while sleep 0.05; do :; done
END

for signal in TERM KILL; do
  "$STATICPROF" tune --cc "$CC" --plugin "$STATICPROF_PLUGIN" -o x.tuning \
    --build 'exec sh slow.sh' --run true &
  units=$(grep -o 'units=[^ ]*' started)
  exec 4<alive
  test -d "${units#units=}"
  kill -s "$signal" $!
  assert_exit_status $((128 + $(kill -l "$signal"))) wait $!
  timeout 120 cat <&4
  test ! -L "${units#units=}"
  [ "$signal" = KILL ] || test ! -e temporary
done

echo 'int main (void) { return 0; }' >x.c
touch x.tuning.work/.results.123
run_tuner -o x.tuning -t 1 --build "$CC"' -O2 $STATICPROF_FLAGS x.c -o x' --run ./x
test ! -e x.tuning.work

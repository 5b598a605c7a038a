#!/bin/bash
# Symbolic links, read-only directories and an absolute path to the compiler do
# not make `pgo' change the sources, or accept a build that is not optimized.

# shellcheck source=testsuite/pgo/support/project.sh
. "$TESTSUITE/pgo/support/project.sh"

# Root must drop the capabilities that override file permissions.
unprivileged=(env)
[ $UID != 0 ] || unprivileged=(setpriv --bounding-set '-dac_override,-dac_read_search' --inh-caps -all)
"${unprivileged[@]}" true || skip_test 'root cannot drop its capabilities here'

mkdir ../objects
mkdir -m 700 ../work
ln -s ../objects objects
ln -s "$PWD/generated" dangling
ln -s "../${PWD##*/}/main.c" link.c
cat >Makefile <<'END'
COMPILE = $(CC) -O2 -c $< -o $@
demo: link.c objects/digits.o
	$(CC) -O2 $^ -o $@
	echo >dangling
objects/digits.o: digits.c
	$(COMPILE)
CHECK = ./demo a1
check:
	$(CHECK)
	mkdir -p read-only/directory && chmod 555 read-only
END
list_sources >../before

"${unprivileged[@]}" "$STATICPROF" pgo -j1 --work ../work
assert_measured ../work/optimized/demo
list_sources | assert_files_equal ../before -
test ! -e ../work/temporary
assert_equal "$(stat -c %a ../work)" 700

# The next run does not reuse an object outside the project.
: >../empty.prof
staticprof pgo -j1 --work ../work -o ../empty.prof -- 'CHECK=true'
assert_equal "$(get_audit_counts ../work/optimized/demo)" predicted:3

# An object beside the copy would be shared by the builds.
# shellcheck disable=SC2016 # make expands them.
assert_fails_with 'writes build-pgo/shared.o, outside its copy' \
  staticprof pgo -j1 --no-train -- 'COMPILE=$(CC) -c $< -o ../shared.o && cp ../shared.o $@' -B
test ! -e build-pgo/shared.o

# An instrumented object that the compiler log lacks is an error.
rm ../objects/digits.o
# shellcheck disable=SC2016 # make expands them.
assert_fails_with 'demo is instrumented after the optimized build; remove the objects' \
  staticprof pgo -j1 -- 'COMPILE=$(CC) -O2 -c $< && mv digits.o $@'

# Without training too, a compiler that bypasses the wrappers is overridden.
rm objects
mkdir objects
echo "CC = $(command -v "$CC")" >>Makefile
run_pgo --no-train
assert_match "$report" 'with CC and CXX overridden'
assert_measured build-pgo/optimized/demo

# The flags need no quotes, although the path of the profile has a space.
# shellcheck disable=SC2046 # One word for each flag.
$CC -O2 $(staticprof flags) link.c digits.c -o demo
assert_measured demo

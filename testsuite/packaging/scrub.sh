#!/bin/bash
# scrub removes the flags from shell words, CMake lists, lists of strings and
# *-config executables, and changes nothing else.

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"

record_project_profile demo.prof
flags=$("$hooks/hook-flags" profile=project/demo.prof)
list="'${flags// /\', \'}'"
mkdir -p 'the root/usr'
cd 'the root/usr' || exit

cat >'demo config' <<END
echo -O2 $flags -g $flags
ccflags='$flags'
options "-O2;${flags// /;};-g"
first = [$list, '-g']
last = ['-O2', $list]
only = [$list]
unrelated = -Wno-unused-command-line-argument -specs=/usr/share/dpkg/no-pie-link.specs
END
chmod 555 'demo config'
touch -d 2020-01-01 'demo config' ../../old
ln 'demo config' -- -link
printf '\0%s\0' "$flags" | tee ../../binary >binary
mkdir bin
gcc -O2 -x c - -o bin/demo_config <<END
int puts (const char *);
int main (void) { puts ("-g $flags"); puts ("/"); }
END

"$hooks/scrub" .. 2>../../messages
cat >../../expected <<'END'
echo -O2 -g
ccflags=''
options "-O2;;-g"
first = ['-g']
last = ['-O2']
only = []
unrelated = -Wno-unused-command-line-argument -specs=/usr/share/dpkg/no-pie-link.specs
END
assert_files_equal ../../expected 'demo config'
assert_equal "$(stat -c '%a %h %Y' ./-link)" "555 2 $(stat -c %Y ../../old)"
assert_files_equal ../../binary binary
bin/demo_config | assert_match - '^-g +-B/nonexistent/[^ ]*$' '^/$'
assert_match ../../messages 'from /usr/bin/demo_config'

cp ../../project/demo.prof 'a b.prof'
assert_fails_with 'CFLAGS cannot contain.*a b.prof' "$hooks/hook-flags" 'profile=a b.prof'

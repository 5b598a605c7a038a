#!/bin/bash
# An unreadable input is an error with exit status 2.

echo 'int f (void) { return 1; }' >x.c
compile_with_plugin -fident -c x.c
mkdir directory
head -c 200 x.o >directory/truncated.o
printf 'a\0b' >directory/data
ar rcT thin.a x.o
printf '!<arch>\ndebian-binary' >truncated.deb
mkfifo directory/pipe
ln -s missing directory/link
ln -s . directory/cycle

while read -r file message; do
  assert_exit_status 2 staticprof audit x.o "$file"
  assert_match stderr "$message"
done <<END
missing cannot read missing: No such file
directory/link cannot read directory/link: No such file
directory/pipe not a regular file
directory/truncated.o truncated.o is corrupt
directory/data data is not an ELF file
thin.a not an ELF file, regular archive
truncated.deb cannot unpack truncated.deb
END
staticprof audit directory | assert_match - '^Not counted' '^  directory/truncated.o$'
assert_fails_with 'no path is given' staticprof audit
assert_fails_with "'101' is not a number from 0 to 100" staticprof audit --min-weighted 101 x.o

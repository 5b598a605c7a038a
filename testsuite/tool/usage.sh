#!/bin/bash
# --help lists the subcommands.  Each has its own help with examples, and an
# installed manual page with the same options.

MAKEFLAGS='' "$MAKE" -s -C "$BUILD" DESTDIR="$PWD" mandir=/man install-man
staticprof --version | assert_match - '^staticprof [0-9]'
staticprof --help >overview
assert_match overview '^Examples:' '^ +compare '
assert_match man/man1/staticprof.1 '^\.SH EXAMPLES'
sed -n '/Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p' overview >subcommands
while read -r subcommand; do
  staticprof "$subcommand" --help >help
  assert_match help "^Usage: staticprof $subcommand " '^Examples:' "^  \\$ staticprof $subcommand "
  sed 's/\\-/-/g' "man/man1/staticprof-$subcommand.1" >page
  mapfile -t options < <(grep -Eo -- ' --[a-z-]+' help | tr -d ' ')
  assert_match page "^staticprof-$subcommand - [A-Z]" '^\.SH EXAMPLES' "${options[@]}"
  assert_no_match page '^or:'
  ARGP_HELP_FMT=rmargin=1000 staticprof "$subcommand" --help | grep '^  \$ ' >unwrapped
  grep '^  \$ ' help | assert_files_equal unwrapped -
  assert_fails_with 'unrecognized option' staticprof "$subcommand" --nonsense
done <subcommands
assert_in_range "$(wc -l <subcommands)" 6 99
assert_fails_with 'the subcommand is missing' staticprof
assert_fails_with "unknown subcommand 'nonexistent'" staticprof nonexistent

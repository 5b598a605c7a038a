#!/bin/bash
# A profile is replaced atomically, and keeps its mode and the symbolic links to
# it.
. "$TESTSUITE/lib/handmade.sh"

mkdir output
{ print_profile_header 1 && for i in {1..20}; do print_diamond_record "f$i" counted 1 2; done; } >new
{ print_profile_header 1 && print_diamond_record g counted 3 4; } | tee before >output/old
chmod 640 output/old
ln -s output/old link

merge_onto_full_disk() (
  trap '' XFSZ
  ulimit -f 1
  staticprof merge -o link link new
)
assert_fails_with 'cannot write link: File too large' merge_onto_full_disk
assert_files_equal before output/old
assert_equal "$(ls -A output)" old

exec 4<output/old
staticprof merge -o link link new
cat <&4 >old-contents
assert_files_equal before old-contents
assert_equal "$(get_entry_counts output/old g) $(get_entry_counts output/old f20)" '7 3'
assert_equal "$(stat -c %a output/old) $(readlink link)" '640 output/old'

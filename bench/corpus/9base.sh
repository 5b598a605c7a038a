# shellcheck shell=bash
about C text LPL-1.02

prepare() {
  sed -i 's/^OBJTYPE.*/OBJTYPE = x86_64/; s/-static//' config.mk
  make -C lib9
  make -C yacc
}

build() {
  rm lib9/{bio,fmt,regex,utf}/*.o
  for tool in lib9 grep sed sort fmt tr uniq; do make -C $tool CC="$CC -fcommon"; done
}

train() {
  tr/tr -cs A-Za-z '\012' <"$INPUTS/text.txt" | sort/sort -f | uniq/uniq -c | sort/sort -nr
  grep/grep -n '[A-Z][a-z]+ing|Alice' "$INPUTS/text.txt"
  sed/sed -e 's/([a-z]+)ed /<\1> /g' -e '/^$/d' "$INPUTS/text.txt"
  fmt/fmt -w 50 "$INPUTS/text.txt"
}

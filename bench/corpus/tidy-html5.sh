# shellcheck shell=bash
about C markup HTMLTIDY

build() {
  plain -Iinclude -Isrc console/tidy.c
  "$CC" -o tidy -Iinclude -DLIBTIDY_VERSION='"5"' -DRELEASE_DATE='"0"' tidy.o src/*.c
}

train() {
  # The exit status only indicates whether the document had errors.
  for page in page manual; do
    ./tidy -q -i -f warnings --force-output yes "$INPUTS/$page.html" || (($? < 3))
    ./tidy -q -asxhtml -clean -f warnings "$INPUTS/$page.html" || (($? < 3))
  done
  ./tidy -q -xml -i "$INPUTS/records.xml"
}

# shellcheck shell=bash
about C compiler LicenseRef-public-domain

build() {
  local flags=(-w -std=gnu89 -DUSER_ZZSYN -DZZLEXBUFSIZE=32000 -Ih -Isupport/set)
  "$CC" -c "${flags[@]}" support/set/set.c
  "$CC" -o generate "${flags[@]}" -Iantlr antlr/*.c set.o
  "$CC" -o scan "${flags[@]}" -Idlg dlg/*.c set.o
}

train() {
  for grammar in antlr/antlr.g dlg/dlg_p.g sorcerer/sor.g; do
    ./generate -gt -k 2 -ck 3 $grammar
    ./scan -C2 parser.dlg scanner.c
  done
}

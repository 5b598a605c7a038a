# shellcheck shell=bash
about C database LGPL-2.1-or-later

build() {
  local flags=(-I. -D_GNU_SOURCE -DNDEBUG -D_MYNOZLIB -D_MYNOBZIP
    -D_TC_{PREFIX,INCLUDEDIR,LIBDIR,BINDIR,LIBEXECDIR,APPINC,APPLIBS}'=""')
  "$CC" -c "${flags[@]}" tc{util,hdb,bdb,tdb}.c myconf.c md5.c
  for tool in tcbmgr tctmgr; do "$CC" -o $tool "${flags[@]}" $tool.c ./*.o -lm; done
}

train() {
  tr , '\t' <"$INPUTS/records.csv" >records
  ./tcbmgr create -tb tree
  ./tcbmgr importtsv tree records
  ./tcbmgr list -pv tree
  awk 'NF { $1 = $1; print NR "\tline\t" $0 "\tfirst\t" $1 "\twords\t" NF }' "$INPUTS/text.txt" >lines
  ./tctmgr create table.tct
  ./tctmgr importtsv table.tct lines
  ./tctmgr setindex -it token table.tct line
  ./tctmgr search -ord first STRASC -pv table.tct words NUMGE 9
  ./tctmgr search -pv table.tct line FTSEX 'rabbit || queen'
}

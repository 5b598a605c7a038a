# shellcheck shell=bash
about C source-tool LGPL-3.0-or-later

build() {
  touch config.h
  "$CC" -o gpp -w -I. -DHAVE_{STRDUP,STRCASECMP,FNMATCH_H} -DPACKAGE_{STRING,BUGREPORT}='"gpp"' src/gpp.c
}

train() {
  {
    printf '#define %s\n' 'Alice Beth' 'item(n,name,price) <li>name: price #eval n%7*3+1</li>'
    tr -cd '[:alnum:][:space:].,;' <"$INPUTS/text.txt"
    head -n 3000 "$INPUTS/records.csv" | awk -F , '{ print "#if", $1, "> 30000\nitem(" $1 "," $2 "," $3 ")\n#endif" }'
  } | ./gpp
  ./gpp -H "$INPUTS/page.html"
}

# shellcheck shell=bash
about C parser GPL-2.0-only

build() {
  "$CC" -c -Ilib -DCURR_{VERSION,DATE}='"0"' lib/*.c bin/{args,bibprog,tomods}.c
  ar rc libbib.a ./*.o
  for tool in bib2xml xml2ris ris2xml xml2bib; do gcc -o $tool -Ilib bin/$tool.c libbib.a; done
}

train() {
  head -n 400 "$INPUTS/records.csv" | tr -d '"' | awk -F, '{
    printf "@%s{key%d,\n  author = {%s, J. and M{\\\"u}ller, %s},\n", NR % 4 ? "article" : "book", NR, $2, $4
    printf "  title = {On the %s},\n  journal = \"%s\",\n  year = %d,\n  pages = {%d--%d}\n}\n", $5, $2, 1950 + $1 % 70, $3, $3 + 9
  }' >papers.bib
  ./bib2xml papers.bib >papers.xml
  ./xml2ris papers.xml | ./ris2xml | ./xml2bib
}

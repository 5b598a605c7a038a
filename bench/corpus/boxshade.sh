# shellcheck shell=bash
about C bioinformatics LicenseRef-public-domain

build() {
  "$CC" -o boxshade -w -fcommon ./*.c -lm
}

train() {
  head -n 240 "$INPUTS/alignment.fa" | awk '/^>/ { name[++n] = substr($0, 2); next } { row[n] = row[n] $0 }
    END {
      print "CLUSTAL W multiple sequence alignment\n"
      for (at = 1; at < 260; at += 60) {
        print ""
        for (i = 1; i <= n; i++) printf "%-16s%s\n", name[i], substr(row[i], at, 60)
        print ""
      }
    }' >family.aln
  for device in 1 4; do BOXDIR=$PWD ./boxshade -def -in=family.aln -out=shaded -type=2 -dev=$device -cons -thr=0.5; done
}

# shellcheck shell=bash
about C bioinformatics GPL-2.0-or-later

build() {
  "$CC" -o sim4 -fcommon ./*.c -lm
}

train() {
  # Dropping lines of the genome makes a transcript with introns.
  for start in 100 700 1500 2300; do
    { echo '>transcript' && sed -n "$start,+90p" "$INPUTS/genome.fa" |
      awk 'NR % 11 < 4'; } >transcript.fa
    ./sim4 transcript.fa "$INPUTS/genome.fa" A=1
  done
  sed -n '1~4s/@/>/p; 2~4p; 400q' "$INPUTS/reads.fq" >reads.fa
  ./sim4 "$INPUTS/genome.fa" reads.fa
}

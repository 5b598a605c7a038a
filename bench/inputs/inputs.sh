# shellcheck shell=bash disable=SC2154
# Inputs for the `inputs' function of a recipe.  Each function gives different
# data for the two values of $set, train and run.  Text and images are real,
# from the benchmark's own source packages; the rest comes from seeded
# generators.

# Print $1 for the training set, and $2 for the timed set.
if_train() {
  if [ "$set" = train ]; then echo "$1"; else echo "$2"; fi
}

# Print the files of source package $1 that match the patterns $2...
package_files() (
  fetch_source "$1" && cd "$cache/source/$1" && shift || exit
  # shellcheck disable=SC2048,SC2086 # The patterns are expanded here.
  cat $*
)

# Print the whole lines in the first $1 bytes of the input, as valid UTF-8.
first_lines() {
  awk -v limit="$1" '(size += length + 1) <= limit' | iconv -cf UTF-8 -t UTF-8
}

# Run the awk generator $1 with the remaining arguments.
generate() {
  awk -v seed="$(if_train 20231 77003)" -f "$bench_dir/inputs/random.awk" \
    -f "$bench_dir/inputs/$1.awk" "${@:2}"
}

# 1.5 MB of HTML.
markup() {
  if [ "$set" = train ]; then
    package_files libxml2 'doc/html/libxml-*.html'
  else
    package_files sqlite3 'www/[d-j]*.html'
  fi | grep -v '^<\(path\|text\|polygon\|circle\)' | first_lines 1500000
}

# 1.2 MB of technical English, with some German or French.
prose() {
  if [ "$set" = train ]; then
    package_files xz-utils po/de.po
    package_files pcre2 doc/pcre2.txt ChangeLog
    package_files libjpeg-turbo '*.txt' '*.md'
    package_files xz-utils ChangeLog
  else
    package_files xz-utils po/fr.po
    package_files sqlite3 'www/[ae-jm-qt-w]*.html' |
      sed '/<script/,/<\/script/d; /<svg/,/<\/svg/d; s/<[^>]*>//g; /^\s*$/d'
  fi | first_lines 1200000
}

# 1.5 MB of C.
code() {
  if [ "$set" = train ]; then
    package_files libxml2 '[a-r]*.c'
  else
    package_files sqlite3 'src/[a-s]*.c'
  fi | first_lines 1500000
}

# Print the $2 most frequent matches of the regular expression $1.
common_words() {
  grep -oE "$1" | sort | uniq -c | sort -snr | awk -v n="$2" 'NR <= n { print $2 }'
}

# $2 orders of a shop, in format $1: json, yaml, xml or csv.
records() {
  prose | common_words '[a-z]{3,}' 3000 | generate records format="$1" count="$2"
}

# Prose, code, JSON and a database file, at most $1 bytes of each.
archive() {
  local part
  prose >part.1 && code >part.2 && records json 4000 >part.3
  package_files sqlite3 "$(if_train test/fuzzdata1.db www/search.d/search.db)" >part.4
  for part in part.?; do head -c "${1:-1500000}" "$part"; done
  rm part.?
}

# Regular expressions, one a line, that Perl and Ruby read alike.
patterns() { cat "$bench_dir/inputs/$set.regex"; }

# Write JPEG files to the current directory.
photographs() {
  local name
  for name in $(if_train 'dan1 loc sqlite370 cpu-usage' 'joe1 sqlitepie cc-diff'); do
    package_files sqlite3 "www/images/$name.jpg" >"$name.jpg"
  done
}

# $1 seconds of music, as 16-bit stereo samples at 44.1 kHz.
music() {
  $CC -O2 -o synthesizer "$bench_dir/inputs/music.c" -lm
  ./synthesizer "$(if_train 1 2)" "$1"
  rm synthesizer
}

# $2 clustered points in $1 dimensions, in Qhull's format.
points() { generate points dimensions="$1" count="$2" /dev/null; }

# A hard random 3-SAT problem in $1 variables.
clauses() { generate clauses variables="$1" /dev/null; }

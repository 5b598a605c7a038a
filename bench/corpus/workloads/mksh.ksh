# Summarize a table and a text with the shell's own arrays, patterns and
# arithmetic.  Usage: mksh mksh.ksh TABLE TEXT

function hash_word {
  typeset -i i sum=7
  for i in 0 1 2 3 4 5; do
    (( i < ${#1} )) || break
    (( sum = (sum * 31 + 1#${1:i:1}) % 251 ))
  done
  REPLY=$sum
}

typeset -i lines=0 digits=0 longest=0
while IFS=, read -rA fields && (( ++lines <= 1500 )); do
  for field in "${fields[@]}"; do
    case $field in
    +([0-9])) (( digits += ${#field} )) ;;
    *([0-9]).+([0-9])) print -r -- "${field%.*} and ${field#*.}" ;;
    \"*) print -r -- "${field//\"/}" ;;
    *) typeset -uL12 label=$field; print -rn -- "$label|" ;;
    esac
  done
done <"$1"

set -f
lines=0
while read -r line && (( ++lines <= 900 )); do
  [[ -z $line || $line = *CHAPTER* ]] && continue
  for word in $line; do
    word=${word%%*([!a-zA-Z])}
    [[ $word = +([a-zA-Z]) ]] || continue
    hash_word "$word"
    (( buckets[REPLY]++, longest = ${#word} > longest ? ${#word} : longest ))
    eval "seen_$word=\$((\${seen_$word:-0} + 1))"
  done
done <"$2"
set -s -- "${buckets[@]}"
print -- "$digits $longest $*"

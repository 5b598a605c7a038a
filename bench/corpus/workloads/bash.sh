# shellcheck shell=bash
# Reports on the files in directory $1, made without other programs.
shopt -s extglob

frequencies() {
  local -A count=()
  local line word words
  for line; do
    read -ra words <<<"${line//[^[:alpha:]]/ }"
    for word in "${words[@]}"; do ((count[${word,,}]++)); done
  done
  for word in "${!count[@]}"; do
    if [ "${count[$word]}" -gt 5 ]; then printf '%-16s %d\n' "${word^}" "${count[$word]}"; fi
  done
}

sales() {
  local id name price note totals=() rows=0
  while IFS=, read -r id name price _ note && ((rows++ < 4000)); do
    note=${note#\"}
    totals[id % 50]=$((${totals[id % 50]:-0} + 10#${price/./}))
    [[ $name == [a-f]*@(ing|ed) ]] && echo "$name: ${note:0:20}"
  done
  declare -p totals
}

functions() {
  local line number=0 name='^([A-Za-z_]+)\('
  while IFS= read -r line && [ $((++number)) -lt 8000 ]; do
    case $line in
    '#'*include*) printf '%q\n' "${line##*[ 	]}" ;;
    '' | [[:space:]]*) continue ;;
    *) [[ $line =~ $name ]] && eval "line_of_${BASH_REMATCH[1]}=$number" ;;
    esac
  done
  echo "${!line_of_@}"
}

mapfile -t -n 2500 lines <"$1/text.txt"
frequencies "${lines[@]}" | while read -r word n; do echo "$n $word"; done
sales <"$1/records.csv"
functions <"$1/code.c"
for file in ./{.,builtins,lib/*}/*.[ch]; do
  [[ -s $file && ! -x $file ]] || continue
  base=${file##*/}
  echo "${base%.*}.o: $file"
done >dependencies
printf '%.200s\n' "$(<dependencies)"

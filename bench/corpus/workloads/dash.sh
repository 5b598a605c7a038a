# shellcheck shell=sh
# Classify the words of the standard input, then do arithmetic.

classify() {
  case $1 in
  [A-Z]*) capitals=$((capitals + 1)) ;;
  *ing | *ed) stems="${1%ing} ${stems%% *}" ;;
  *[!a-z]*) last=${1#"${1%?}"} ;;
  *) [ ${#1} -le "$longest" ] || longest=${#1} ;;
  esac
}

capitals=0 longest=0 stems='' last=''
set -f
while read -r line; do
  for word in $line; do classify "$word"; done
done
echo "$capitals $longest $stems $last"

start=1
while [ $start -lt 300 ]; do
  n=$start steps=0
  until [ "$n" -eq 1 ]; do
    if [ $((n % 2)) = 0 ]; then n=$((n / 2)); else n=$((3 * n + 1)); fi
    steps=$((steps + 1))
  done
  eval "length_$start=\$steps"
  start=$((start + 1))
done

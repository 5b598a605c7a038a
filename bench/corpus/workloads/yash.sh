#!/bin/sh
# Wrap and index the text on standard input, with built-in commands only.

set -f
count=0 output=

capitals() {
  rest=$1 found=
  while [ -n "$rest" ]; do
    letter=${rest%"${rest#?}"} rest=${rest#?}
    case $letter in [[:upper:]]) found=$found$letter ;; esac
  done
}

while read -r line && [ $((count += 1)) -le 1200 ]; do
  for word in $line; do
    if [ $((${#output} + ${#word})) -gt 50 ]; then
      printf '%5d %-50s|\n' "$count" "$output"
      output=
    fi
    output="${output:+$output }$word"
    case $word in
    *[!a-zA-Z]*) echo "${word%%[.,;]*}" ;;
    [A-Z]*) capitals "$word" && echo "$found" ;;
    *) eval "seen_$word=\$((\${seen_$word:-0} + 1))" ;;
    esac
  done
done
set

# Count words, list the functions that C code calls, and total sales by city.

FILENAME ~ /prose/ {
  for (i = 1; i <= NF; i++) {
    word = tolower($i)
    gsub(/[^a-z]/, "", word)
    if (length(word) > 2)
      count[word]++
  }
}

FILENAME ~ /code/ && !/^ *\/?\*/ {
  for (rest = $0; match(rest, /[A-Za-z_]+\(/); rest = substr(rest, RSTART + RLENGTH))
    count[substr(rest, RSTART, RLENGTH - 1)]++
}

FILENAME ~ /csv/ {
  split($0, field, ",")
  sales[field[4]] += field[6] * field[7]
}

function digit_sum(n) {
  return n < 10 ? n : n % 10 + digit_sum(int(n / 10))
}

END {
  for (word in count)
    printf "%-20s %6d %d\n", word, count[word], digit_sum(count[word])
  for (city in sales)
    print city, sales[city]
}

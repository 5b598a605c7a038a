# Refill prose and count word pairs, measure C code, and rank products.

FILENAME ~ /prose/ {
  for (i = 1; i <= NF; i++) {
    if (length(line) + length($i) > 71) {
      print line
      line = ""
    }
    line = line == "" ? $i : line " " $i
    if ($i ~ /^[a-z]+$/ && ++pairs[last, $i] == 50)
      print "common:", last, $i
    last = $i
  }
}

FILENAME ~ /code/ {
  sub(/\/\*.*\*\//, "")
  depth += gsub(/[{]/, "{") - gsub(/[}]/, "}")
  if (/(if|while|for) *\(/)
    branches[depth]++
  for (i = split($0, name, /[^A-Za-z0-9_]+/); i > 0; i--)
    if (index(name[i], "sqlite3") == 1)
      calls[toupper(substr(name[i], 8))]++
}

FILENAME ~ /csv/ {
  split($0, field, ",")
  key = field[5] " " substr(field[2], 1, 4)
  if (!(key in sales))
    keys[++products] = key
  sales[key] += field[6] * field[7]
}

function sort(low, high,    i, middle) {
  if (low >= high)
    return
  middle = low
  for (i = low + 1; i <= high; i++)
    if (sales[keys[i]] > sales[keys[low]])
      swap(++middle, i)
  swap(low, middle)
  sort(low, middle - 1)
  sort(middle + 1, high)
}

function swap(i, j,    key) {
  key = keys[i]
  keys[i] = keys[j]
  keys[j] = key
}

END {
  sort(1, products)
  for (i = 1; i <= products; i++)
    printf "%-24s %10.2f\n", keys[i], sales[keys[i]]
  for (key in calls)
    print key, calls[key]
  for (key in branches)
    print key, branches[key]
}

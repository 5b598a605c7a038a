# Summarize a table, a catalogue and a C program.

BEGINFILE {
  if (FILENAME ~ /\.csv$/) FPAT = "[^,]*|\"([^\"]|\"\")*\""
  else FS = FILENAME ~ /\.xml$/ ? "[<>]" : " "
}

FILENAME ~ /csv$/ {
  gsub(/^"|"$/, "", $5)
  sales[toupper(substr($2, 1, 1))][$2] += $3
  if ($1 % 10 == 0) print $1, length($5), strftime("%F", $1 * 9000, 1)
  next
}

/<item /, /<\/item>/ {
  if (match($2, /id="([0-9]+)" kind="(\w+)"/, found)) kinds[found[1]] = found[2]
  else if ($2 == "note") words += split($3, parts, / +/)
  next
}

{
  switch ($1) {
  case /^#\s*(if|else|endif)/:
    conditionals++
    break
  case "static":
    print FNR ": " gensub(/(\w+)\s*\(.*/, "<\\1>", 1)
    break
  default:
    for (i = patsplit($0, parts, /[[:alpha:]_][[:alnum:]_]*/); i > 0; i--) uses[parts[i]]++
  }
}

function mean(values,    key, sum) {
  for (key in values) sum += values[key]
  return sum / length(values)
}

END {
  PROCINFO["sorted_in"] = "@ind_str_asc"
  for (letter in sales) printf "%s %10.2f\n", letter, mean(sales[letter])
  PROCINFO["sorted_in"] = "@val_num_desc"
  for (name in uses) if (uses[name] > 3) printf "%-30s %5d\n", name, uses[name]
  print asort(kinds), words, conditionals
}

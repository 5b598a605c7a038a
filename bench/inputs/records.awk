# COUNT orders of a shop in FORMAT: json, yaml, xml or csv.  The input is the
# vocabulary, one word a line, the most frequent first.

function word() {
  return words[skewed(NR)]
}

function proper_name(range,    text) {
  text = words[NR + 1 - pick(range)]
  return toupper(substr(text, 1, 1)) substr(text, 2)
}

function invent(    i) {
  name = proper_name(60)
  name = name " " proper_name(40)
  city = proper_name(90)
  if (pick(8) == 1)
    city = city "ström"
  date = sprintf("%d", 2010 + pick(12))
  date = date sprintf("-%02d", pick(12))
  date = date sprintf("-%02d", pick(28))
  paid = pick(5) > 1 ? "true" : "false"
  note = word()
  for (i = skewed(60); i > 0; i--)
    note = note " " word()
  items = skewed(12)
  for (i = 1; i <= items; i++) {
    product[i] = word()
    amount[i] = skewed(20)
    price[i] = sprintf("%.2f", skewed(90000) / 100)
  }
}

function json(id,    i) {
  printf "%s{\"id\": %d, \"date\": \"%s\", \"paid\": %s,\n", \
    (id == 1 ? "[" : " "), id, date, paid
  printf "  \"customer\": {\"name\": \"%s\", \"city\": \"%s\"},\n", name, city
  printf "  \"note\": \"%s%s\", \"coupon\": %s,\n  \"items\": [", note, \
    (id % 7 ? "" : "\\n\\\"caf\\u00e9\\\""), (id % 5 ? "null" : id * 31)
  for (i = 1; i <= items; i++)
    printf "%s{\"product\": \"%s\", \"count\": %d, \"price\": %s}", \
      (i > 1 ? ",\n    " : ""), product[i], amount[i], price[i]
  print (id == count ? "]}]" : "]},")
}

function yaml(id,    i) {
  printf "- id: %d\n  date: %s\n  paid: %s%s\n", id, date, paid, \
    (id % 9 ? "" : "  # checked")
  printf "  customer:\n    name: \"%s\"\n    city: %s\n", name, city
  printf "  note: %s%s\n  items:\n", (id % 4 ? "" : ">\n    "), note
  for (i = 1; i <= items; i++)
    printf "    - {product: %s, count: %d, price: %s}\n", \
      product[i], amount[i], price[i]
}

function xml(id,    i) {
  if (id == 1)
    print "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<orders>"
  printf " <order id=\"%d\" date=\"%s\" paid=\"%s\">\n", id, date, paid
  printf "  <customer city=\"%s\">%s</customer>\n", city, name
  printf "  <note>%s%s</note>\n", note, (id % 7 ? "" : " &amp; caf&#233;")
  for (i = 1; i <= items; i++)
    printf "  <item count=\"%d\" price=\"%s\">%s</item>\n", \
      amount[i], price[i], product[i]
  print " </order>" (id == count ? "\n</orders>" : "")
}

function csv(id,    i) {
  for (i = 1; i <= items; i++)
    print id "," date "," name "," city "," product[i] "," amount[i] "," price[i]
}

{ words[NR] = $1 }

END {
  for (id = 1; id <= count; id++) {
    invent()
    if (format == "json") json(id)
    else if (format == "yaml") yaml(id)
    else if (format == "xml") xml(id)
    else csv(id)
  }
}

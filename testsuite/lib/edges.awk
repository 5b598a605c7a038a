# Print each edge of a profile as: function, unit, source block, kind, weight
# and GCC's guess.  This shares no code with the reader under test.

function get_field(key,    text) {
  match($0, "\"" key "\":(\"[^\"]*\"|\\[[^]]*\\])")
  text = substr($0, RSTART + length(key) + 4, RLENGTH - length(key) - 5)
  return text == "" ? "-" : text
}

/^\{"name":/ {
  n = split(get_field("from"), from, ",")
  split(get_field("weights"), weight, ",")
  split(get_field("gcc"), guess, ",")
  identity = get_field("name") " " get_field("unit")
  kinds = get_field("edges")
  for (i = 1; i <= n; i++)
    print identity, from[i], substr(kinds, i, 1), weight[i], guess[i]
}

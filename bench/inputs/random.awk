# Park and Miller's generator.  Unlike rand, it is the same in every awk.

function uniform() {
  seed = seed * 16807 % 2147483647
  return seed / 2147483647
}

# An integer from 1 to N.
function pick(n) {
  return 1 + int(uniform() * n)
}

# An integer from 1 to N, biased toward small values, like word ranks.
function skewed(n) {
  return 1 + int(uniform() * uniform() * uniform() * n)
}

# An index of PERCENTAGES, an array from 1 whose elements sum to 100.
function pick_weighted(percentages,    remainder, i) {
  remainder = pick(100)
  for (i = 1; remainder > percentages[i]; i++)
    remainder -= percentages[i]
  return i
}

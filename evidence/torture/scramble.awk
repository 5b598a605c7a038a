# Usage: awk -v seed=SEED -f scramble.awk PROFILE
# Print PROFILE with log-uniform random counts.  Unlike model=random, the result
# also has calling contexts, value and call target histograms, and mispredictions.

BEGIN { srand(seed) }

{
  rest = $0
  while (match(rest, /"(weights|context.counts|value.count|target.count)":\[/)) {
    printf "%s", substr(rest, 1, RSTART + RLENGTH - 1)
    rest = substr(rest, RSTART + RLENGTH)
    n = split(substr(rest, 1, index(rest, "]") - 1), counts, ",")
    for (i = 1; i <= n; i++)
      printf "%s%d", (i > 1 ? "," : ""), 2 ^ (24 * rand()) - 1
    rest = substr(rest, index(rest, "]"))
  }
  print rest
}

# Random 3-SAT in VARIABLES variables, near the ratio at which it is hardest.

function literal() {
  return (pick(2) == 1 ? "-" : "") pick(variables)
}

END {
  count = int(4.3 * variables)
  print "p cnf", variables, count
  while (count-- > 0) {
    for (i = 0; i < 3; i++)
      printf "%s ", literal()
    print 0
  }
}

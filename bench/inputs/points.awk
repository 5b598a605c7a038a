# COUNT points in DIMENSIONS dimensions, in approximately Gaussian clusters.

END {
  clusters = 12
  for (i = 1; i <= clusters; i++)
    for (d = 1; d <= dimensions; d++)
      center[i, d] = 4 * uniform()
  print dimensions
  print count
  while (count-- > 0) {
    i = pick(clusters)
    for (d = 1; d <= dimensions; d++)
      printf "%.6f ", center[i, d] + uniform() + uniform() + uniform()
    print ""
  }
}

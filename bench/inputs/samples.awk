# COUNT labeled sparse vectors in four overlapping classes, in LIBSVM's format.

END {
  classes = 4
  features = 60
  for (label = 1; label <= classes; label++)
    for (i = 1; i <= features; i++)
      density[label, i] = uniform() * uniform()
  while (count-- > 0) {
    label = pick(classes)
    printf "%d", pick(12) == 1 ? pick(classes) : label
    for (i = 1; i <= features; i++)
      if (uniform() < density[label, i])
        printf " %d:%.3f", i, uniform()
    print ""
  }
}

# A regular graph in the DIMACS format.  If SHAPE is latin, it is the strongly regular
# graph of a Latin square of even order SIZE.  Otherwise it is the union of two random
# cycles through SIZE vertices.

function add_edge(from, to) {
  edges[++edge_count] = from " " to
}

function add_random_cycle(    order, i, j) {
  for (i = 1; i <= size; i++) {
    j = pick(i)
    order[i] = order[j]
    order[j] = i
  }
  for (i = 1; i <= size; i++)
    add_edge(order[i], order[i % size + 1])
}

# Start from a cyclic group, and swap the symbols of random 2 by 2 subsquares.
function add_latin_square(    half, row, column, swapped, symbols, i, j) {
  half = size / 2
  for (i = 0; i < size; i++)
    swapped[pick(half * half) - 1] = 1
  for (i = 0; i < size * size; i++) {
    row = int(i / size)
    column = i % size
    j = row % half * half + column % half
    symbols[i] = (row + column + half * (j in swapped)) % size
    for (j = 0; j < i; j++)
      if (int(j / size) == row || j % size == column || symbols[j] == symbols[i])
        add_edge(j + 1, i + 1)
  }
}

END {
  if (shape == "latin")
    add_latin_square()
  else {
    add_random_cycle()
    add_random_cycle()
  }
  print "p edge", (shape == "latin" ? size * size : size), edge_count
  for (i = 1; i <= edge_count; i++)
    print "e", edges[i]
}

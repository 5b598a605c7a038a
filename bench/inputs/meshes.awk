# COUNT rough spherical patches of triangles or quadrilaterals, with texture
# coordinates and normals, in Wavefront's OBJ format.

function print_vertices(side,    row, column, radius, x, y, z) {
  for (row = 0; row < side; row++)
    for (column = 0; column < side; column++) {
      radius = scale * (1 + uniform() / 50)
      x = sin(3 * row / side) * cos(6 * column / side)
      y = sin(3 * row / side) * sin(6 * column / side)
      z = cos(3 * row / side)
      printf "v %.6f %.6f %.6f\n", radius * x, radius * y, radius * z
      printf "vt %.6f %.6f\nvn %.4f %.4f %.4f\n", row / side, column / side, x, y, z
    }
}

function format_corner(vertex) {
  return " " vertex "/" vertex "/" vertex
}

function print_faces(side, triangulated,    i, a, b, c, d) {
  for (i = 1; i < side * (side - 1); i++) {
    if (i % side == 0)
      continue
    a = format_corner(vertex_count + i)
    b = format_corner(vertex_count + i + 1)
    c = format_corner(vertex_count + i + side + 1)
    d = format_corner(vertex_count + i + side)
    print "f" a b c (triangulated ? "\nf" a c : "") d
  }
}

END {
  for (id = 1; id <= count; id++) {
    side = 8 + pick(50)
    scale = skewed(200)
    print "o patch" id
    print_vertices(side)
    print "s", pick(4)
    print_faces(side, pick(2) == 1)
    vertex_count += side * side
  }
}

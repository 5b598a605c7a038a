# Print a synthetic input of the given kind and size.  Reads a word list.

# Park and Miller's generator: rand() differs from one awk to the next.
function uniform() {
  seed = seed * 16807 % 2147483647
  return seed / 2147483647
}
function below(n) { return int(uniform() * n) }
function letter(alphabet) { return substr(alphabet, 1 + below(length(alphabet)), 1) }
# A few words are common and most are rare, as in real text.
function word() { return words[1 + int(NR ^ uniform()) * 7919 % NR] }
function phrase(n,    s) {
  for (s = word(); n > 1; n--) s = s " " word()
  return s
}
function sequence(alphabet, n,    s) {
  while (n-- > 0) s = s letter(alphabet)
  return s
}
# Substitute letters of s, and delete and insert them, at the given rates.
function mutate(s, alphabet, change, gap,    i, n, out) {
  n = length(s)
  for (i = 1; i <= n; i++) {
    if (uniform() < gap) i += 1 + below(4)
    if (uniform() < gap) out = out sequence(alphabet, 1 + below(4))
    out = out (uniform() < change ? letter(alphabet) : substr(s, i, 1))
  }
  return out
}
function fasta(name, s,    i, n) {
  print ">" name
  n = length(s)
  for (i = 1; i <= n; i += 60) print substr(s, i, 60)
}
function little_endian(value, bytes) {
  for (; bytes > 0; bytes--) {
    printf "%c", value % 256
    value = int(value / 256)
  }
}

function json(    i, n) {
  print "["
  for (i = 1; i <= size; i++) {
    printf "  {\"id\": %d, \"name\": \"%s\", \"price\": %.2f, \"active\": %s,\n   \"tags\": [",
      i, phrase(2), uniform() * 500, below(4) ? "true" : "false"
    for (n = below(5); n > 0; n--) printf "\"%s\"%s", word(), (n > 1 ? ", " : "")
    printf "], \"place\": {\"x\": %g, \"y\": %d, \"owner\": null},\n   \"note\": \"%s%s\"}%s\n",
      uniform() - 0.3, below(100000), phrase(1 + below(12)),
      below(9) ? "" : "\\n\\\"caf\\u00e9\\\"", (i < size ? "," : "")
  }
  print "]"
}

function xml(    i, n) {
  print "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<catalog>"
  for (i = 1; i <= size; i++) {
    if (!below(30)) print "  <!-- " phrase(6) " -->"
    printf "  <item id=\"%d\" kind=\"%s\">\n    <name>%s</name>\n", i, word(), phrase(2)
    for (n = below(4); n > 0; n--) printf "    <tag value=\"%s\"/>\n", word()
    printf "    <note>%s%s</note>\n  </item>\n", phrase(1 + below(15)),
      below(6) ? "" : " &amp; <b>" word() "</b>"
  }
  print "</catalog>"
}

function csv(    i) {
  for (i = 1; i <= size; i++)
    printf "%d,%s,%.2f,%s,%s\n", below(100000), word(), uniform() * 500, below(5) ? word() : "",
      below(3) ? phrase(3) : "\"" phrase(4) ", \"\"" word() "\"\"\""
}

# Genes, spacers, tandem repeats and copies of earlier stretches.
function genome(total,    s, piece, codon, n) {
  while (length(s) < total) {
    piece = sequence("AACGTT", 40 + below(200)) "AGGAGG" sequence("ACGT", 7) "ATG"
    for (n = 80 + below(350); n > 0; n--) {
      codon = letter("AACGGGT") letter("AACGTT") letter("ACCGGT")
      if (codon !~ /TAA|TAG|TGA/) piece = piece codon
    }
    piece = piece "TAA"
    if (!below(4)) {
      codon = sequence("ACGT", 2 + below(30))
      for (n = 3 + below(12); n > 0; n--) piece = piece mutate(codon, "ACGT", 0.06, 0.005)
    }
    if (!below(10)) piece = piece mutate(substr(s, 1 + below(length(s)), 600), "ACGT", 0.05, 0.003)
    s = s piece
  }
  return s
}

# The genome is drawn first, so these are reads of the one in genome.fa.
function reads(    g, i, s) {
  g = genome(200000)
  for (i = 1; i <= size; i++) {
    s = mutate(substr(g, 1 + below(198000), 150 + below(1200)), "ACGT", 0.03, 0.004)
    printf "@read%d\n%s\n+\n%s\n", i, s, sequence("#5:?AACDFFGHHIIII", length(s))
  }
}

# Each member of the family descends from an earlier one.
function family(gap,    acids, member, i) {
  acids = "AAACDDEEEFGGGHIIKKLLLLMNNPPQRRSSSTTVVVWY"
  member[0] = sequence(acids, 260)
  for (i = 1; i <= size; i++)
    fasta("protein" i, member[i] = mutate(member[below(i)], acids, 0.15, gap))
}

function literal() { return (below(2) ? "-" : "") (1 + below(size)) }

# Random 3-SAT at the ratio of clauses to variables where it is hardest.
function cnf(    n) {
  print "p cnf", size, n = int(size * 4.26)
  while (n-- > 0) print literal(), literal(), literal(), 0
}

function graph(    i, j, n, edges) {
  for (i = 1; i <= size; i++)
    for (j = 1; j < i; j++)
      if (uniform() < 0.6) edges[++n] = "e " i " " j
  print "p edge", size, n
  for (i = 1; i <= n; i++) print edges[i]
}

function points(    i) {
  for (i = 1; i <= size; i++) print i, uniform(), uniform(), uniform()
}

# Sparse vectors, labeled by a noisy linear rule.
function samples(    i, j, sum, value, line) {
  for (i = 1; i <= size; i++) {
    line = ""
    sum = uniform() - 0.5
    for (j = 1 + below(20); j < 300; j += 1 + below(20)) {
      value = uniform()
      sum += value * sin(j)
      line = line " " j ":" value
    }
    print (sum > 0 ? 1 : -1) line
  }
}

# Seconds of 44.1 kHz stereo WAV: decaying notes over a bass line and a drum.
function music(    frames, i, age, pitch, bass, note, drum, low) {
  frames = size * 44100
  printf "RIFF"; little_endian(36 + 4 * frames, 4)
  printf "WAVEfmt "; little_endian(16, 4); little_endian(1, 2); little_endian(2, 2)
  little_endian(44100, 4); little_endian(176400, 4); little_endian(4, 2); little_endian(16, 2)
  printf "data"; little_endian(4 * frames, 4)
  for (i = 0; i < frames; i++) {
    age = i % 11025
    if (age == 0) pitch = 0.04 * 2 ^ (below(30) / 12)
    if (i % 44100 == 0) bass = 0.008 * 2 ^ (below(12) / 12)
    note = 8000 * exp(-age / 5000) * sin(pitch * age + 2 * exp(-age / 3000) * sin(2 * pitch * age))
    drum = (uniform() - 0.5) * (80 + 12000 * exp(-(i % 22050) / 900))
    low = 4000 * sin(bass * i) + 1500 * sin(3 * bass * i)
    little_endian(int(65536 + note + low + drum / 2) % 65536, 2)
    little_endian(int(65536 + note / 2 + low + drum) % 65536, 2)
  }
}

{ words[NR] = $0 }

END {
  seed = 20240229
  if (kind == "json") json()
  else if (kind == "xml") xml()
  else if (kind == "csv") csv()
  else if (kind == "genome") fasta("chromosome", genome(size))
  else if (kind == "reads") reads()
  else if (kind == "proteins") family(0.01)
  else if (kind == "alignment") family(0)
  else if (kind == "cnf") cnf()
  else if (kind == "graph") graph()
  else if (kind == "points") points()
  else if (kind == "samples") samples()
  else if (kind == "music") music()
  else exit 1
}

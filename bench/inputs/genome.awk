# A genome of BASES bases with diverged repeats, in FASTA format.  If READS is set,
# print instead that many FASTQ reads of the genome, with sequencing errors.

function pick_base() {
  return substr("AAACCGGTTT", pick(10), 1)
}

# Return TEXT with substitutions and indels at about one in INTERVAL bases.
function mutate_sequence(text, interval,    result, offset, kind) {
  while ((offset = pick(2 * interval)) < length(text)) {
    kind = pick(12)
    result = result substr(text, 1, offset - 1) (kind == 1 ? "" : pick_base())
    text = substr(text, offset + (kind != 2))
  }
  return result text
}

function generate_segment(    text) {
  if (segment_count > 20 && pick(5) == 1)
    return mutate_sequence(segments[skewed(segment_count)], 10 + pick(60))
  while (length(text) < 500)
    text = text pick_base()
  return text
}

END {
  for (total = 0; total < bases; total += length(segment)) {
    segment = generate_segment()
    segments[++segment_count] = segment
  }
  if (!reads) {
    print ">chromosome"
    for (i = 1; i <= segment_count; i++)
      print segments[i]
  }
  for (id = 1; id <= reads; id++) {
    i = pick(segment_count - 1)
    read = mutate_sequence(substr(segments[i] segments[i + 1], pick(500), 100), 70)
    quality = read
    gsub(/./, "I", quality)
    printf "@read%d\n%s\n+\n%s\n", id, read, quality
  }
}

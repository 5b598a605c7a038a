# shellcheck shell=bash
# A helper for the tests of threads.

# count_thread_shards DIRECTORY
# Print the number of shards in all thread files of DIRECTORY.
count_thread_shards() {
  local count=0 file position size

  for file in "$1"/*.threads; do
    position=0
    # The size of a shard follows the 32 bytes of its mapping record.
    while size=$(od -An -td8 -j $((position + 32)) -N8 "$file") && ((size)); do
      position=$((position + size))
      count=$((count + 1))
    done
  done
  echo $count
}

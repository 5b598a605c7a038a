/* Usage: program OLD NEW BLOCK_SIZE...
   For each BLOCK_SIZE, compute a signature of file OLD and a delta from it to
   file NEW, and apply the delta.  Print each delta's size and the last delta.
   The strong hash is MD4, since Debian takes BLAKE2 from another library.  */

#include "librsync.h"
#include "driver.h"

struct buffer
{
  char *data;
  size_t size;
};

/* Run JOB on INPUT and free it.  OUTPUT has space for CAPACITY bytes.  */
static void
run_job (rs_job_t *job, struct buffer input, struct buffer *output,
         size_t capacity)
{
  rs_buffers_t buffers = { .next_in = input.data,
                           .avail_in = input.size,
                           .eof_in = 1,
                           .next_out = output->data,
                           .avail_out = capacity };
  rs_result result;

  do
    result = rs_job_iter (job, &buffers);
  while (result == RS_BLOCKED && buffers.avail_out > 0);
  CHECK (result == RS_DONE);
  output->size = capacity - buffers.avail_out;
  rs_job_free (job);
}

static rs_result
get_old_block (void *old, rs_long_t offset, size_t *, void **block)
{
  *block = (char *)old + offset;
  return RS_DONE;
}

int
main (int argc, char **argv)
{
  struct buffer old, new;
  old.data = read_file (argv[1], &old.size);
  new.data = read_file (argv[2], &new.size);
  size_t capacity = old.size + new.size;
  struct buffer delta = { malloc (capacity), 0 },
                output = { malloc (capacity), 0 };

  CHECK (delta.data && output.data);
  for (int i = 3; i < argc; i++)
    {
      rs_signature_t *signature;

      run_job (rs_sig_begin (atoi (argv[i]), 8, RS_RK_MD4_SIG_MAGIC), old,
               &output, capacity);
      run_job (rs_loadsig_begin (&signature), output, &delta, capacity);
      CHECK (rs_build_hash_table (signature) == RS_DONE);
      run_job (rs_delta_begin (signature), new, &delta, capacity);
      rs_free_sumset (signature);
      run_job (rs_patch_begin (get_old_block, old.data), delta, &output,
               capacity);
      CHECK (output.size == new.size
             && memcmp (output.data, new.data, new.size) == 0);
      printf ("%zu\n", delta.size);
    }
  fwrite (delta.data, 1, delta.size, stdout);
  return 0;
}

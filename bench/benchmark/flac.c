/* Usage: program FILE LEVEL...
   Encode raw 16-bit stereo samples at each level.  The encoder verifies its
   work, which runs the decoder too.  */

#include "driver.h"
#include "FLAC/stream_encoder.h"

static FLAC__StreamEncoderWriteStatus
write_bytes (const FLAC__StreamEncoder *encoder, const FLAC__byte *bytes,
             size_t count, uint32_t samples, uint32_t frame, void *unused)
{
  fwrite (bytes, 1, count, stdout);
  return FLAC__STREAM_ENCODER_WRITE_STATUS_OK;
}

int
main (int argc, char **argv)
{
  size_t size;
  int16_t *raw = (int16_t *)read_file (argv[1], &size);
  size_t count = size / sizeof *raw;
  int32_t *samples = malloc (count * sizeof *samples);
  for (size_t i = 0; i < count; i++)
    samples[i] = raw[i];

  for (int i = 2; i < argc; i++)
    {
      FLAC__StreamEncoder *encoder = FLAC__stream_encoder_new ();
      FLAC__stream_encoder_set_verify (encoder, true);
      FLAC__stream_encoder_set_compression_level (encoder, atoi (argv[i]));
      CHECK (FLAC__stream_encoder_init_stream (encoder, write_bytes, NULL,
                                               NULL, NULL, NULL)
             == FLAC__STREAM_ENCODER_INIT_STATUS_OK);
      CHECK (FLAC__stream_encoder_process_interleaved (encoder, samples,
                                                       count / 2));
      CHECK (FLAC__stream_encoder_finish (encoder));
      FLAC__stream_encoder_delete (encoder);
    }
  return 0;
}

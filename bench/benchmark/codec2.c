/* Usage: program FILE...
   Encode and decode each file of 16-bit samples at 8 kHz, at three bit rates.
   Print the encoded frames and the decoded samples.  */

#include "codec2.h"
#include "driver.h"

#define MAX_FRAME_SAMPLES 320

static void
transcode_speech (short *samples, size_t sample_count, int mode)
{
  struct CODEC2 *codec = codec2_create (mode);
  CHECK (codec);
  size_t frame_samples = codec2_samples_per_frame (codec);
  CHECK (frame_samples <= MAX_FRAME_SAMPLES);

  for (size_t i = 0; i + frame_samples <= sample_count; i += frame_samples)
    {
      unsigned char bits[MAX_FRAME_SAMPLES];
      short decoded[MAX_FRAME_SAMPLES];

      codec2_encode (codec, bits, samples + i);
      codec2_decode (codec, decoded, bits);
      fwrite (bits, 1, codec2_bytes_per_frame (codec), stdout);
      fwrite (decoded, sizeof *decoded, frame_samples, stdout);
    }
  codec2_destroy (codec);
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      size_t size;
      short *samples = (short *)read_file (argv[i], &size);

      transcode_speech (samples, size / sizeof *samples, CODEC2_MODE_3200);
      transcode_speech (samples, size / sizeof *samples, CODEC2_MODE_1300);
      transcode_speech (samples, size / sizeof *samples, CODEC2_MODE_700C);
      free (samples);
    }
  return 0;
}

/* Usage: program FILE RATE...
   Convert raw 16-bit stereo samples from 44.1 kHz to each RATE with three
   converters, and print the samples.  */

#include "driver.h"
#include "samplerate.h"

#define CHUNK_FRAMES 1024L
#define OUTPUT_FRAMES (8 * CHUNK_FRAMES)

static void
convert_samples (const short *samples, long frame_count, int converter,
                 int rate)
{
  static float input[2 * CHUNK_FRAMES], output[2 * OUTPUT_FRAMES];
  static short rounded[2 * OUTPUT_FRAMES];
  SRC_DATA data = { .data_in = input,
                    .input_frames = CHUNK_FRAMES,
                    .data_out = output,
                    .output_frames = OUTPUT_FRAMES,
                    .src_ratio = rate / 44100.0 };
  int error;
  SRC_STATE *state = src_new (converter, 2, &error);

  CHECK (state);
  for (long i = 0; i + CHUNK_FRAMES <= frame_count;
       i += data.input_frames_used)
    {
      src_short_to_float_array (samples + 2 * i, input, 2 * CHUNK_FRAMES);
      CHECK (src_process (state, &data) == 0);
      src_float_to_short_array (output, rounded,
                                2 * (int)data.output_frames_gen);
      fwrite (rounded, 2 * sizeof *rounded, data.output_frames_gen, stdout);
    }
  src_delete (state);
}

int
main (int argc, char **argv)
{
  static const int converters[]
      = { SRC_SINC_MEDIUM_QUALITY, SRC_SINC_FASTEST, SRC_LINEAR };
  size_t size;
  short *samples = (short *)read_file (argv[1], &size);

  for (int i = 2; i < argc; i++)
    for (int j = 0; j < 3; j++)
      convert_samples (samples, (long)size / 4, converters[j], atoi (argv[i]));
  free (samples);
  return 0;
}

/* Usage: program FILE QUALITY...
   Encode raw 16-bit stereo samples at each quality, and decode each packet as
   it appears.  Print the packets and the energy of what was decoded.  */

#include "driver.h"
#include "vorbis/vorbisenc.h"

#include <stdint.h>

#define CHUNK 1024

struct codec
{
  vorbis_info info;
  vorbis_comment comment;
  vorbis_dsp_state state;
  vorbis_block block;
};

static void
initialize_codecs (struct codec *encoder, struct codec *decoder, float quality)
{
  ogg_packet headers[3];

  vorbis_info_init (&encoder->info);
  vorbis_comment_init (&encoder->comment);
  CHECK (!vorbis_encode_init_vbr (&encoder->info, 2, 44100, quality));
  vorbis_analysis_init (&encoder->state, &encoder->info);
  vorbis_block_init (&encoder->state, &encoder->block);
  vorbis_analysis_headerout (&encoder->state, &encoder->comment, &headers[0],
                             &headers[1], &headers[2]);

  vorbis_info_init (&decoder->info);
  vorbis_comment_init (&decoder->comment);
  for (int i = 0; i < 3; i++)
    CHECK (!vorbis_synthesis_headerin (&decoder->info, &decoder->comment,
                                       &headers[i]));
  vorbis_synthesis_init (&decoder->state, &decoder->info);
  vorbis_block_init (&decoder->state, &decoder->block);
}

/* Decode PACKET and return the energy of its samples.  */
static double
decode_packet (struct codec *decoder, ogg_packet *packet)
{
  float **pcm;
  double energy = 0;

  CHECK (!vorbis_synthesis (&decoder->block, packet));
  vorbis_synthesis_blockin (&decoder->state, &decoder->block);
  int count = vorbis_synthesis_pcmout (&decoder->state, &pcm);
  for (int i = 0; i < count; i++)
    energy += pcm[0][i] * pcm[0][i] + pcm[1][i] * pcm[1][i];
  vorbis_synthesis_read (&decoder->state, count);
  return energy;
}

static void
transcode_samples (const int16_t *samples, size_t frames, float quality)
{
  struct codec encoder, decoder;
  ogg_packet packet;
  double energy = 0;

  initialize_codecs (&encoder, &decoder, quality);
  for (; frames >= CHUNK; frames -= CHUNK)
    {
      float **buffer = vorbis_analysis_buffer (&encoder.state, CHUNK);
      for (int i = 0; i < 2 * CHUNK; i++)
        buffer[i % 2][i / 2] = *samples++ / 32768.0f;
      vorbis_analysis_wrote (&encoder.state, CHUNK);
      while (vorbis_analysis_blockout (&encoder.state, &encoder.block) == 1)
        {
          CHECK (!vorbis_analysis (&encoder.block, &packet));
          fwrite (packet.packet, 1, packet.bytes, stdout);
          energy += decode_packet (&decoder, &packet);
        }
    }
  printf ("\n%f\n", energy);
}

int
main (int argc, char **argv)
{
  size_t size;
  const int16_t *samples = (int16_t *)read_file (argv[1], &size);

  for (int i = 2; i < argc; i++)
    transcode_samples (samples, size / (2 * sizeof *samples), atof (argv[i]));
  return 0;
}

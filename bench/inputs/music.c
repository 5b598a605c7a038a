/* Usage: music SEED SECONDS
   Write 16-bit stereo samples at 44.1 kHz: plucked notes with overtones and a
   drum, so that codecs process tones, transients and noise.  */

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define RATE 44100
#define VOICES 4
#define OVERTONES 6

struct voice
{
  double step, phase, level, pan;
};

static void
start_note (struct voice *voice)
{
  static const int scale[] = { 0, 2, 4, 7, 9 };
  int note = scale[lrand48 () % 5];

  note += 12 * (lrand48 () % 4);
  voice->step = 2 * M_PI * 110 * pow (2, note / 12.0) / RATE;
  voice->phase = 0;
  voice->level = 1000 + 2000 * drand48 ();
  voice->pan = drand48 ();
}

static double
render_sample (struct voice *voice)
{
  double sum = 0;

  for (int i = 1; i <= OVERTONES; i++)
    sum += sin (i * voice->phase) / i;
  voice->phase += voice->step;
  voice->level *= 0.99993;
  return voice->level * sum;
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    return EXIT_FAILURE;
  srand48 (atol (argv[1]));
  long beat = RATE / 6 + lrand48 () % (RATE / 10);
  struct voice voices[VOICES] = { 0 };
  double drum = 0;

  for (long t = 0, end = atol (argv[2]) * RATE; t < end; t++)
    {
      if (t % beat == 0)
        start_note (&voices[lrand48 () % VOICES]);
      drum = t % (4 * beat) == 0 ? 6000 : drum * 0.999;
      double left = (drum + 20) * (drand48 () - 0.5);
      double right = left + 10 * (drand48 () - 0.5);
      for (int i = 0; i < VOICES; i++)
        {
          double value = render_sample (&voices[i]);
          left += value * voices[i].pan;
          right += value * (1 - voices[i].pan);
        }
      int16_t frame[2] = { (int16_t)left, (int16_t)right };
      fwrite (frame, sizeof frame, 1, stdout);
    }
  return 0;
}

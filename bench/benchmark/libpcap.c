/* Usage: program SEED PASS_COUNT <FILTERS
   Generate Ethernet frames in memory.  In each pass, compile each filter and
   print the number of frames that it accepts.  */

#include "driver.h"
#include "pcap/pcap.h"

#define FRAME_COUNT 20000
#define SNAPSHOT_LENGTH 96

struct frame
{
  struct pcap_pkthdr header;
  unsigned char bytes[SNAPSHOT_LENGTH];
};

static void
store_big_endian (unsigned char *field, unsigned value)
{
  field[0] = value >> 8;
  field[1] = value;
}

/* Start a random flow in FRAME.  Fields that are not set here are random.  */
static void
generate_flow (struct frame *frame)
{
  static const int ports[] = { 443, 443, 443, 443, 80, 80, 53, 22, 123, 993 };
  static const int protocols[] = { 6, 6, 6, 6, 6, 6, 6, 17, 17, 1 };
  unsigned char *ip = frame->bytes + 14;
  int is_ipv6 = lrand48 () % 6 == 0;

  for (int i = 0; i < SNAPSHOT_LENGTH; i++)
    frame->bytes[i] = lrand48 ();
  frame->header.caplen = SNAPSHOT_LENGTH;
  frame->header.len
      = lrand48 () % 2 ? 1514 : SNAPSHOT_LENGTH + lrand48 () % 900;
  store_big_endian (ip - 2, is_ipv6 ? 0x86dd : 0x0800);
  ip[0] = is_ipv6 ? 0x60 : 0x45;
  if (!is_ipv6)
    {
      store_big_endian (ip + 2, frame->header.len - 14);
      /* The flag "do not fragment", and addresses in 10.0.0.0/22.  */
      store_big_endian (ip + 6, 0x4000);
      for (int offset = 12; offset <= 16; offset += 4)
        {
          store_big_endian (ip + offset, 0x0a00);
          store_big_endian (ip + offset + 2, lrand48 () & 0x030f);
        }
    }
  ip[is_ipv6 ? 6 : 9] = protocols[lrand48 () % 10];

  unsigned char *port = ip + (is_ipv6 ? 40 : 20) + 2 * (lrand48 () % 2);
  store_big_endian (port, ports[lrand48 () % 10]);
}

static int
count_matches (pcap_t *handle, const char *filter, const struct frame *frames)
{
  struct bpf_program program;
  int match_count = 0;

  CHECK (pcap_compile (handle, &program, filter, 1, PCAP_NETMASK_UNKNOWN)
         == 0);
  for (int i = 0; i < FRAME_COUNT; i++)
    match_count
        += pcap_offline_filter (&program, &frames[i].header, frames[i].bytes)
           != 0;
  pcap_freecode (&program);
  return match_count;
}

int
main (int argc, char **argv)
{
  static struct frame frames[FRAME_COUNT];
  pcap_t *handle = pcap_open_dead (DLT_EN10MB, SNAPSHOT_LENGTH);
  char filter[1000];

  CHECK (argc == 3 && handle);
  srand48 (atoi (argv[1]));
  /* The frames of a flow arrive in bursts.  */
  for (int i = 0; i < FRAME_COUNT; i++)
    if (i > 0 && lrand48 () % 3)
      frames[i] = frames[i - 1];
    else
      generate_flow (&frames[i]);

  while (fgets (filter, sizeof filter, stdin))
    for (int pass = atoi (argv[2]); pass > 0; pass--)
      printf ("%d\n", count_matches (handle, filter, frames));
  pcap_close (handle);
  return 0;
}

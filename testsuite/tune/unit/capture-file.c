/* A capture file preserves its pages, and stores no cache line that is zero or
   equal to its base's.  A file of version 2 stays readable, and any other
   version is rejected by number.

   $ run_unit_test capture_round_trip
   $ run_unit_test released_capture $fixtures
   $ run_unit_test unsupported_capture_version  */

#include "testsuite/lib/unit.h"

#include "support/memory.h"
#include "tune/capture/capture-file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum
{
  N_PAGES = 3,
  N_BYTES = N_PAGES * SP_PAGE_SIZE
};

UNIT_TEST (capture_round_trip, 20)
{
  static unsigned char base_bytes[N_BYTES], bytes[N_BYTES];
  uint64_t addresses[] = { 0x10000, 0x11000, 0x14000 };
  struct sp_mapping heap
      = { 0x10000, 0x20000, 0, PROT_READ, SP_MAPPING_HEAP, nullptr };
  struct sp_capture first = { .map = { &heap, 1 },
                              .pages = { .addresses = addresses,
                                         .bytes = base_bytes,
                                         .n_pages = N_PAGES } };
  struct sp_capture second = first, loaded = {}, cyclic = {};
  size_t n_changed = 0, n_bytes;
  struct sp_error error;

  for (int i = 0; i < N_BYTES; i++)
    bytes[i] = base_bytes[i] = 1 + random_below (254);
  for (int offset = 0; offset < N_BYTES; offset += SP_CACHE_LINE_SIZE)
    if (random_below (3) == 0)
      memset (bytes + offset, 0, SP_CACHE_LINE_SIZE);
    else if (random_below (2))
      {
        bytes[offset + random_below (SP_CACHE_LINE_SIZE)]++;
        n_changed += SP_CACHE_LINE_SIZE;
      }
  second.pages.bytes = bytes;
  CHECK (sp_write_capture (&first, (struct sp_base_capture){}, "1", &n_bytes,
                           &error));
  CHECK (n_bytes == N_BYTES);
  CHECK (sp_write_capture (&second,
                           (struct sp_base_capture){ "1", &first.pages }, "2",
                           &n_bytes, &error));
  CHECK (n_bytes == n_changed);
  CHECK (sp_read_capture (&loaded, ".", "2", &error));
  CHECK (memcmp (loaded.pages.bytes, bytes, N_BYTES) == 0);

  /* A file that is its own base.  */
  CHECK (rename ("2", "1") == 0);
  CHECK (!sp_read_capture (&cyclic, ".", "1", &error));
  CHECK (strstr (error.message, "is corrupt"));
  sp_capture_free (&cyclic);
  sp_capture_free (&loaded);
  mark_case_relevant ();
}

UNIT_TEST (released_capture, 1)
{
  struct sp_capture capture = {};
  struct sp_error error;

  CHECK (sp_read_capture (&capture, test_argument, "v2.capture", &error));
  CHECK (capture.registers.pc == 0x401000 && capture.pages.n_pages == 2
         && capture.pages.addresses[1] == 0x12000);
  for (int i = 0; i < 2 * SP_PAGE_SIZE; i++)
    CHECK (capture.pages.bytes[i] == (i % 3000 < 200 ? i % 251 : 0));
  sp_capture_free (&capture);
  mark_case_relevant ();
}

UNIT_TEST (unsupported_capture_version, 1)
{
  static const int versions[] = { 1, 3 };

  for (int i = 0; i < SP_LENGTH (versions); i++)
    {
      char *expected = sp_format ("capture format version %d,", versions[i]);
      FILE *stream = fopen ("capture", "w");
      struct sp_capture capture = {};
      struct sp_error error;

      CHECK (stream);
      fprintf (stream, "{\"format\":\"staticprof-capture\",\"version\":%d}\n",
               versions[i]);
      CHECK (fclose (stream) == 0);
      CHECK (!sp_read_capture (&capture, ".", "capture", &error));
      CHECK (strstr (error.message, expected));
      sp_capture_free (&capture);
      free (expected);
    }
  mark_case_relevant ();
}

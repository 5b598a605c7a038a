/* Usage: program LEVEL <FILE
   Print the modules of a QR code for each line, at error correction LEVEL,
   from 0 to 3.  */

#include "driver.h"
#include "qrencode.h"

int
main (int argc, char **argv)
{
  char line[1000];

  CHECK (argc == 2);
  while (fgets (line, sizeof line, stdin))
    {
      QRcode *code
          = QRcode_encodeString (line, 0, atoi (argv[1]), QR_MODE_8, 1);
      CHECK (code);
      fwrite (code->data, code->width, code->width, stdout);
      QRcode_free (code);
    }
  return 0;
}

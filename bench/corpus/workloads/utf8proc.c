/* Normalize and case-fold each line of the standard input.  */

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

int
main (void)
{
  static utf8proc_uint8_t line[1 << 16];
  while (fgets ((char *)line, sizeof line, stdin))
    {
      free (utf8proc_NFC (line));
      free (utf8proc_NFD (line));
      free (utf8proc_NFKC_Casefold (line));
    }
  return 0;
}

/* Draw each line of the standard input as a Data Matrix and read it back.  */

#include <dmtx.h>
#include <stdio.h>
#include <string.h>

int
main (void)
{
  char line[200];
  for (int n = 0; fgets (line, sizeof line, stdin); n++)
    {
      DmtxEncode *encoder = dmtxEncodeCreate ();
      if (n % 2)
        dmtxEncodeSetProp (encoder, DmtxPropScheme, DmtxSchemeAutoBest);
      dmtxEncodeDataMatrix (encoder, (int)strlen (line),
                            (unsigned char *)line);
      DmtxDecode *decoder = dmtxDecodeCreate (encoder->image, 1);
      DmtxRegion *region = dmtxRegionFindNext (decoder, NULL);
      if (region && dmtxDecodeMatrixRegion (decoder, region, DmtxUndefined))
        fputs (line, stdout);
      dmtxDecodeDestroy (&decoder);
      dmtxEncodeDestroy (&encoder);
    }
  return 0;
}

/* Preparing untrusted text for display.  Text is decoded as UTF-8 in any
   locale.  */

#include "support/text.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum
{
  MAX_UTF8_LENGTH = 4
};

char *
sp_sanitize_text (char *text)
{
  static locale_t utf8;

  if (!utf8)
    utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", nullptr);

  locale_t saved_locale = uselocale (utf8);
  for (char *c = text, *end = text + strlen (text); c < end;)
    {
      wchar_t character = 0;
      size_t length = mbrtowc (&character, c, end - c, &(mbstate_t){});

      if (character == '\t'
          || (length <= MAX_UTF8_LENGTH && iswprint (character)))
        c += length;
      else
        *c++ = '?';
    }
  uselocale (saved_locale);
  return text;
}

void
sp_truncate_text (char *text, size_t max_length)
{
  static const char ellipsis[] = "...";

  if (strlen (text) <= max_length)
    return;

  /* Back up over continuation bytes, so as not to split a character.  */
  char *end = text + max_length - strlen (ellipsis);
  while (end > text && (*end & 0xc0) == 0x80)
    end--;
  memcpy (end, ellipsis, sizeof ellipsis);
}

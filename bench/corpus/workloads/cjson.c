/* Parse, copy, compare and print the JSON on the standard input.  */

#include <cJSON.h>
#include <stdio.h>

int
main (void)
{
  static char text[1 << 22];
  cJSON *tree
      = cJSON_ParseWithLength (text, fread (text, 1, sizeof text, stdin));
  cJSON *copy = cJSON_Duplicate (tree, 1);
  if (!cJSON_Compare (tree, copy, 1))
    return 1;
  for (cJSON *record = copy->child; record; record = record->next)
    cJSON_DeleteItemFromObject (record, "place");
  puts (cJSON_Print (tree));
  puts (cJSON_PrintUnformatted (copy));
  cJSON_Minify (text);
  cJSON_Delete (tree);
  cJSON_Delete (copy);
  return 0;
}

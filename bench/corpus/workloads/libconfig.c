/* Read the settings on the standard input, look each up and print them.  */

#include <libconfig.h>

int
main (void)
{
  config_t config;
  config_init (&config);
  if (!config_read (&config, stdin))
    return 1;
  config_setting_t *items = config_lookup (&config, "items");
  for (int i = 0; i < config_setting_length (items); i++)
    {
      config_setting_t *item = config_setting_get_elem (items, i);
      if (config_setting_lookup (item, "place.owner"))
        config_setting_remove (item, "note");
    }
  config_write (&config, stdout);
  config_destroy (&config);
  return 0;
}

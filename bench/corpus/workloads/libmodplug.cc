// Render the first minute of each named tune, with varied mixer settings.

#include <modplug.h>

#include <cstdio>
#include <vector>

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      std::vector<char> data (1 << 23);
      FILE *file = std::fopen (argv[i], "rb");
      if (!file)
        return 1;
      int size = std::fread (data.data (), 1, data.size (), file);
      std::fclose (file);

      ModPlug_Settings settings;
      ModPlug_GetSettings (&settings);
      settings.mResamplingMode = i % 4;
      settings.mFlags = MODPLUG_ENABLE_OVERSAMPLING;
      if (i % 3 == 0)
        settings.mFlags |= MODPLUG_ENABLE_REVERB | MODPLUG_ENABLE_MEGABASS
                           | MODPLUG_ENABLE_SURROUND;
      ModPlug_SetSettings (&settings);

      ModPlugFile *tune = ModPlug_Load (data.data (), size);
      if (!tune)
        return 1;
      std::printf ("%d ms\n", ModPlug_GetLength (tune));
      short tenth[2 * 4410];
      for (int left = 600; left && ModPlug_Read (tune, tenth, sizeof tenth);)
        left--;
      ModPlug_Unload (tune);
    }
}

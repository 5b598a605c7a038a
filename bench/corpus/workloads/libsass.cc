// Compile the named style sheets, alternately expanded and compressed.

#include <sass.h>

#include <cstdio>

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      Sass_File_Context *job = sass_make_file_context (argv[i]);
      sass_option_set_output_style (sass_file_context_get_options (job),
                                    i % 2 ? SASS_STYLE_EXPANDED
                                          : SASS_STYLE_COMPRESSED);
      if (sass_compile_file_context (job))
        return 1;
      std::puts (sass_context_get_output_string (
          sass_file_context_get_context (job)));
      sass_delete_file_context (job);
    }
}

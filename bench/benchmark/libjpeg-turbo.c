/* Usage: program FILE SETTING...
   Decode a JPEG file; then encode and decode it with each setting: a quality,
   followed by o to optimize the Huffman tables, p for a progressive image or f
   for full chroma resolution.  */

#include "driver.h"
#include "jpeglib.h"

struct image
{
  unsigned width, height;
  unsigned char *rgb;
};

static struct image
decode_image (const unsigned char *data, size_t size)
{
  struct jpeg_error_mgr errors;
  struct jpeg_decompress_struct in = { .err = jpeg_std_error (&errors) };

  jpeg_create_decompress (&in);
  jpeg_mem_src (&in, data, size);
  jpeg_read_header (&in, TRUE);
  in.out_color_space = JCS_RGB;
  jpeg_start_decompress (&in);
  struct image image = { in.output_width, in.output_height,
                         malloc (3 * in.output_width * in.output_height) };
  while (in.output_scanline < image.height)
    {
      JSAMPROW row = image.rgb + 3 * image.width * in.output_scanline;
      jpeg_read_scanlines (&in, &row, 1);
    }
  jpeg_finish_decompress (&in);
  jpeg_destroy_decompress (&in);
  return image;
}

static unsigned char *
encode_image (struct image image, const char *setting, unsigned long *size)
{
  struct jpeg_error_mgr errors;
  struct jpeg_compress_struct out = { .err = jpeg_std_error (&errors) };
  unsigned char *data = NULL;

  jpeg_create_compress (&out);
  jpeg_mem_dest (&out, &data, size);
  out.image_width = image.width;
  out.image_height = image.height;
  out.input_components = 3;
  out.in_color_space = JCS_RGB;
  jpeg_set_defaults (&out);
  jpeg_set_quality (&out, atoi (setting), TRUE);
  out.optimize_coding = strchr (setting, 'o') != NULL;
  if (strchr (setting, 'p'))
    jpeg_simple_progression (&out);
  if (strchr (setting, 'f'))
    out.comp_info[0].h_samp_factor = out.comp_info[0].v_samp_factor = 1;
  jpeg_start_compress (&out, TRUE);
  while (out.next_scanline < image.height)
    {
      JSAMPROW row = image.rgb + 3 * image.width * out.next_scanline;
      jpeg_write_scanlines (&out, &row, 1);
    }
  jpeg_finish_compress (&out);
  jpeg_destroy_compress (&out);
  return data;
}

int
main (int argc, char **argv)
{
  size_t size;
  unsigned char *file = (unsigned char *)read_file (argv[1], &size);
  struct image image = decode_image (file, size);

  /* Each pass encodes the last decoded image, which verifies the decoder.  */
  for (int i = 2; i < argc; i++)
    {
      unsigned long length = 0;
      unsigned char *data = encode_image (image, argv[i], &length);
      fwrite (data, 1, length, stdout);
      free (image.rgb);
      image = decode_image (data, length);
      free (data);
    }
  free (image.rgb);
  free (file);
  return 0;
}

/* Usage: program SEED SIZE FRAME_COUNT
   Draw frames of SIZE by SIZE pixels: random curves on a gradient, blurred,
   behind the package's drawing of a lion.  Print each frame's middle row, and
   the last frame.  */

#include "agg_conv_curve.h"
#include "agg_conv_dash.h"
#include "agg_conv_stroke.h"
#include "agg_conv_transform.h"
#include "agg_gradient_lut.h"
#include "agg_path_storage.h"
#include "agg_pixfmt_rgba.h"
#include "agg_rasterizer_scanline_aa.h"
#include "agg_renderer_scanline.h"
#include "agg_scanline_u.h"
#include "agg_span_allocator.h"
#include "agg_span_gradient.h"
#include "agg_span_interpolator_linear.h"
#include "driver.h"

/* This header needs agg_renderer_scanline.h.  */
#include "agg_blur.h"

#include <vector>

unsigned parse_lion (agg::path_storage &, agg::srgba8 *, unsigned *);

class canvas
{
public:
  explicit canvas (agg::rendering_buffer &buffer)
      : format (buffer), renderer (format), size (buffer.width ())
  {
    rasterizer.clip_box (0, 0, size, size);
  }

  void draw_gradient ();
  void draw_curve ();
  void draw_lion ();
  void
  blur_image ()
  {
    agg::stack_blur_rgba32 (format, 3, 3);
  }

private:
  template <typename Path>
  void
  fill_path (Path &path, unsigned path_id, agg::rgba8 color)
  {
    rasterizer.add_path (path, path_id);
    render_scanlines_aa_solid (rasterizer, scanline, renderer, color);
  }

  agg::pixfmt_rgba32 format;
  agg::renderer_base<agg::pixfmt_rgba32> renderer;
  agg::rasterizer_scanline_aa<> rasterizer;
  agg::scanline_u8 scanline;
  int size;
};

static agg::rgba8
pick_color ()
{
  unsigned bits = mrand48 ();
  return agg::rgba8 (bits & 255, bits >> 8 & 255, bits >> 16 & 255,
                     bits >> 24);
}

void
canvas::draw_gradient ()
{
  agg::gradient_lut<agg::color_interpolator<agg::rgba8>> colors;
  colors.add_color (0, pick_color ());
  colors.add_color (1, pick_color ());
  colors.build_lut ();

  agg::trans_affine identity;
  agg::span_interpolator_linear<> interpolator (identity);
  agg::gradient_radial shape;
  agg::span_allocator<agg::rgba8> allocator;
  agg::span_gradient<agg::rgba8, decltype (interpolator), decltype (shape),
                     decltype (colors)>
      spans (interpolator, shape, colors, 0, size);

  renderer.clear (agg::rgba8 (255, 255, 255));
  rasterizer.move_to_d (0, 0);
  rasterizer.line_to_d (size, 0);
  rasterizer.line_to_d (size, size);
  rasterizer.line_to_d (0, size);
  render_scanlines_aa (rasterizer, scanline, renderer, allocator, spans);
}

void
canvas::draw_curve ()
{
  double points[8];
  for (double &coordinate : points)
    coordinate = size * drand48 ();
  agg::path_storage path;
  path.move_to (points[0], points[1]);
  path.curve4 (points[2], points[3], points[4], points[5], points[6],
               points[7]);

  agg::conv_curve<agg::path_storage> curve (path);
  agg::conv_dash<decltype (curve)> dashes (curve);
  agg::conv_stroke<decltype (dashes)> stroke (dashes);
  dashes.add_dash (10 + lrand48 () % 80, 8);
  stroke.width (1 + lrand48 () % 6);
  stroke.line_cap (agg::round_cap);
  fill_path (stroke, 0, pick_color ());
}

void
canvas::draw_lion ()
{
  agg::path_storage path;
  agg::srgba8 colors[100];
  unsigned path_ids[100], path_count = parse_lion (path, colors, path_ids);

  agg::trans_affine matrix = agg::trans_affine_translation (-120, -190);
  matrix.rotate (6 * drand48 ());
  matrix.scale (size * (0.5 + drand48 ()) / 400);
  matrix.translate (size / 2.0, size / 2.0);
  agg::conv_transform<agg::path_storage> shape (path, matrix);
  agg::conv_stroke<decltype (shape)> outline (shape);
  for (unsigned i = 0; i < path_count; i++)
    {
      fill_path (shape, path_ids[i], colors[i]);
      fill_path (outline, path_ids[i], agg::rgba8 (0, 0, 0, 160));
    }
}

int
main (int argc, char **argv)
{
  CHECK (argc == 4);
  int size = atoi (argv[2]), stride = 4 * size;
  std::vector<agg::int8u> pixels ((size_t)size * stride);
  agg::rendering_buffer buffer (pixels.data (), size, size, stride);
  canvas frame (buffer);

  srand48 (atoi (argv[1]));
  for (int remaining = atoi (argv[3]); remaining > 0; remaining--)
    {
      frame.draw_gradient ();
      for (int i = 0; i < 100; i++)
        frame.draw_curve ();
      frame.blur_image ();
      frame.draw_lion ();
      fwrite (buffer.row_ptr (size / 2), 1, stride, stdout);
    }
  fwrite (pixels.data (), 1, pixels.size (), stdout);
  return 0;
}

/* Virtual calls are promoted, including calls through thunks.  An exception
   from the target is still caught, and still terminates the program in a
   noexcept function.

   Variants: c++ | -fPIC | -flto | -fcompare-debug -fnon-call-exceptions

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src -o optimized
   $ sort -u info | assert_match_count 2 - 'promoted to _ZN6Square8get_areaEi,'
   $ assert_match info 'promoted to _ZThn8_N6Square6get_idEv,' \
       'promoted to _ZN6SquareD0Ev,'
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ assert_exit_status 7 ./optimized throw through noexcept
   $ compile_with_plugin +profile=run.prof -fno-devirtualize \
       -fopt-info-all=disabled.info -c $src
   $ assert_no_match disabled.info 'promoted to'
   $ assert_correct_with_any_profile 1 $src  */

#include <cstdio>
#include <cstdlib>
#include <exception>

struct Shape
{
  virtual ~Shape () {}
  virtual int
  get_area (int scale)
  {
    return scale;
  }
};

struct Identified
{
  virtual int
  get_id ()
  {
    return 0;
  }
};

struct Square : Shape, Identified
{
  int side = 3;

  int
  get_id () override
  {
    return side + 40;
  }

  int
  get_area (int scale) override
  {
    if (scale < 0)
      throw scale;
    return side * side * scale;
  }
};

struct Circle : Shape, Identified
{
  int
  get_area (int scale) override
  {
    return 22 * scale / 7;
  }
  int
  get_id () override
  {
    return 1;
  }
};

__attribute__ ((noipa)) int
call_with_handler (Shape *shape, int scale)
{
  try
    {
      return shape->get_area (scale);
    }
  catch (int thrown)
    {
      return scale - 2 * thrown;
    }
}

__attribute__ ((noipa)) int
call_noexcept (Shape *shape, int scale) noexcept
{
  return shape->get_area (scale);
}

__attribute__ ((noipa)) int
delete_shape (Shape *shape, Identified *identified)
{
  int id = identified->get_id ();
  delete shape;
  return id;
}

template <class T>
unsigned
exercise_shape (int i)
{
  T *shape = new T;
  unsigned sum
      = call_with_handler (shape, i % 500 - 1) + call_noexcept (shape, i);
  return sum + delete_shape (shape, shape);
}

int
main (int argc, char **)
{
  unsigned sum = 0;

  for (int i = 0; i < 20000; i++)
    {
      bool square = (i % 16 == 1) == (argc == 2);
      sum = sum * 31
            + (square ? exercise_shape<Square> (i)
                      : exercise_shape<Circle> (i));
    }
  printf ("%u\n", sum);
  std::set_terminate ([] { _Exit (7); });

  /* Hide from GCC that the callee is noexcept.  */
  int (*volatile call) (Shape *, int) = call_noexcept;
  try
    {
      return argc > 2 ? call (new Square, -1) : 0;
    }
  catch (int)
    {
      return 1;
    }
}

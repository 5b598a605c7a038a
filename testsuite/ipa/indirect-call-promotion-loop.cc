/* At -O3, GCC 16 speculates on both targets of a virtual call, splits the loop
   on one of them and vectorizes that version.  A profile of the other target
   does not prevent that.  Outside a loop, the call is still promoted.

   $ compile_baseline -O3 -fopt-info-vec=baseline.info -c $src
   $ grep -q 'loop vectorized' baseline.info || skip_test 'the baseline has no vector loop'
   $ record_profile run.prof -O3 $src
   $ compile_with_plugin -O3 +profile=run.prof -fopt-info-all=info -c $src
   $ assert_match info 'loop vectorized' 'GCC speculates on all the targets'
   $ assert_match_count 1 info 'indirect call promoted'  */

namespace
{
struct scaler
{
  virtual int scale (int value) const = 0;
};

struct tripler : scaler
{
  int
  scale (int value) const override
  {
    return 3 * value;
  }
} const triple;

struct halver : scaler
{
  int
  scale (int value) const override
  {
    return value >> 1;
  }
} const halve;

const scaler *const scalers[] = { &triple, &halve };
int input[1000], output[1000];
}

__attribute__ ((noipa)) void
scale_array (int *__restrict to, const int *__restrict from, int count,
             int kind)
{
  for (int i = 0; i < count; i++)
    to[i] = scalers[kind]->scale (from[i]);
}

__attribute__ ((noipa)) int
scale_value (int value, int kind)
{
  return scalers[kind]->scale (value) + 1;
}

int
main ()
{
  for (int i = 0; i < 10000; i++)
    {
      scale_array (output, input, 3, 0);
      output[0] = scale_value (i, 0);
    }
  return 0;
}

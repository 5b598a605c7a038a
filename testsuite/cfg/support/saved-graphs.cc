/* The source of cxx.graphs: functions with exception and abnormal edges.
   saved-graphs.c explains how to regenerate the file.  */

struct shape
{
  virtual int get_area (int scale) const = 0;
};

struct lock
{
  lock ();
  ~lock ();
};

int
sum_areas (const shape *const *shapes, int count, int scale)
{
  lock guard;
  int sum = 0;

  for (int i = 0; i < count; i++)
    try
      {
        if (shapes[i])
          sum += shapes[i]->get_area (i) / scale;
      }
    catch (int)
      {
        sum = 0;
      }
  return sum;
}

int
run_threaded_code (const unsigned char *code, int value)
{
  static void *const handlers[] = { &&add, &&shift, &&stop };

add:
  value += 3;
  goto *handlers[*code++];
shift:
  value <<= 1;
  goto *handlers[*code++];
stop:
  return value;
}

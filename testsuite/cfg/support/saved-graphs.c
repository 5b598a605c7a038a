/* The source of c.graphs: one function for each shape of code that a planner
   looks for.  To regenerate the file, compile this one from its directory with

     gcc -O2 -c -fplugin=staticprof.so -fplugin-arg-staticprof-graphs=DIR

   and copy the file in DIR.  */

typedef __SIZE_TYPE__ size_t;
int strcmp (const char *, const char *);
void *memcpy (void *, const void *, size_t);

int get_divisor (int value);
void report_overflow (void);

int
divide (int value)
{
  int divisor = 7;

  if ((value & 255) == 0)
    divisor = get_divisor (value);
  return value / divisor;
}

int
find_name (const char *const *names, const char *name)
{
  if (strcmp (name, "default") == 0)
    return get_divisor (0);
  for (int i = 0; names[i]; i++)
    if (strcmp (names[i], name) == 0)
      return i;
  return -1;
}

void
copy_bytes (char *to, const char *from, size_t size)
{
  memcpy (to, from, size);
}

int
interpret (const unsigned char *code, volatile int *stack)
{
  for (;;)
    switch (*code++)
      {
      case 0:
        return *stack;
      case 1:
        *++stack = *code++;
        break;
      case 2:
      case 9:
        stack[-1] += *stack;
        stack--;
        break;
      case 3:
        if (*stack--)
          code += *code;
        break;
      case 4:
        *stack = get_divisor (*stack);
        break;
      default:
        report_overflow ();
      }
}

unsigned
hash_two_lanes (const unsigned *words, long count)
{
  unsigned left = 1, right = 2;

  for (long i = 0; i < count; i++)
    {
      left = left * 31 + words[2 * i];
      right = right * 33 ^ words[2 * i + 1];
    }
  return left ^ right;
}

int
count_zeros (const int *values)
{
  int count = 0;

  for (int i = 0; i < 9; i++)
    if (values[i] == 0)
      count += i;
  return count;
}

void
scale_rows (int *matrix, int width, int height, int divisor)
{
  for (int row = 0; row < height; row++)
    for (int i = 0; i < width; i++)
      matrix[row * width + i] /= divisor;
}

struct writer
{
  unsigned bits;
  int length;
  unsigned char *buffer;
};

void
write_bytes (struct writer *writer, const unsigned char *input, int count)
{
  for (int i = 0; i < count; i++)
    {
      writer->bits = writer->bits << 5 ^ input[i];
      writer->buffer[writer->length++] = writer->bits;
      if (writer->length == 500)
        report_overflow ();
    }
}

int
sum_filtered (const int *values, int count, int (*filter) (int), int *bins)
{
  int sum = 0;

  for (int i = 0; i < count; i++)
    {
      sum += values[i] > 3 ? values[i] * 5 : 1;
      if (values[i] & 8)
        bins[sum & 15]++;
      if (filter (sum))
        break;
    }
  return sum;
}

void
define_label (int count)
{
  for (int i = 0; i < count; i++)
    {
      if (i & 4)
        report_overflow ();
      __asm__ volatile ("unique_label:");
    }
}

unsigned
run_irreducible_loop (unsigned value)
{
  if (value & 1)
    goto odd;
  while (value > 1)
    {
      value = get_divisor (value);
    odd:
      value = get_divisor (3 * value + 1);
    }
  return value;
}

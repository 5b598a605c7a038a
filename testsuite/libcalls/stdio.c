/* Hot calls of getc, putc and the like access the stream's buffer inline, with the
   library's results.  With a second thread they take its lock, so no character
   is lost or read twice.

   Variants: -fPIC -D_FORTIFY_SOURCE=2 | c++ | -static

   $ compile_baseline -pthread $src -o expected
   $ ./expected threads >expected.out
   $ record_profile run.prof -pthread $src
   $ compile_with_plugin +profile=run.prof -pthread -g -fcompare-debug -fopt-info-optimized=info $src -o out
   $ for name in getc fgetc putc fputc putchar fread fwrite fputs; do assert_match info "inline for $name"; done
   $ ./out threads >actual.out
   $ assert_files_equal expected.out actual.out
   $ compile_with_plugin +profile=run.prof -S $src -o out.s
   $ assert_match out.s 'weak.__libc_single_threaded'
   $ compile_with_plugin +profile=run.prof +skip=stdio -S $src -o skipped.s
   $ assert_no_match skipped.s single_threaded  */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

enum
{
  LENGTH = 300000
};

static FILE *stream;

static FILE *
open_temporary (void)
{
  FILE *file = tmpfile ();

  if (!file)
    abort ();
  return file;
}

__attribute__ ((noipa)) void *
write_bytes (void *sum)
{
  for (int i = 0; i < LENGTH; i++)
    *(long *)sum += i & 1 ? putc (i - 1000, stream) : fputc (EOF, stream);
  return sum;
}

__attribute__ ((noipa)) void *
read_bytes (void *sum)
{
  int byte;

  for (int i = 0; (byte = i & 1 ? getc (stream) : fgetc (stream)) != EOF; i++)
    *(long *)sum += byte + 1;
  return sum;
}

__attribute__ ((noipa)) void
print_lines (void)
{
  for (int i = 0; i < LENGTH / 10; i++)
    printf ("%c", i % 50 ? 'a' + i % 26 : '\n');
}

/* Copy pieces of all sizes from the stream to OUTPUT.  */
__attribute__ ((noipa)) long
copy_blocks (FILE *output)
{
  long sum = 0;

  fseek (stream, 0, SEEK_SET);
  for (size_t i = 0; !feof (stream); i++)
    {
      char text[20] = { 0 };

      sum += fread (text, 3, 2, stream);
      sum += fwrite (text, i % 7, 1, output);
      sum += fputs (text + i % 8, output);
    }
  return sum;
}

/* Run FUNCTION twice, concurrently if IN_THREADS, and print its results.  */
static void
run_twice (void *(*function) (void *), int in_threads)
{
  long sums[2] = { 0, 0 };
  pthread_t thread;

  fseek (stream, 0, SEEK_SET);
  if (in_threads)
    pthread_create (&thread, NULL, function, &sums[0]);
  else
    function (&sums[0]);
  function (&sums[1]);
  if (in_threads)
    pthread_join (thread, NULL);
  printf ("%ld %ld\n", sums[0] + sums[1], ftell (stream));
}

int
main (int argc, char **)
{
  stream = open_temporary ();
  for (int in_threads = 0; in_threads < argc; in_threads++)
    {
      run_twice (write_bytes, in_threads);
      run_twice (read_bytes, in_threads);
      print_lines ();
      if (in_threads)
        break;

      FILE *wide = open_temporary ();
      fputwc (L'x', wide);
      fflush (wide);
      printf ("%ld\n", copy_blocks (stdout) + copy_blocks (wide));
      printf ("%ld\n", ftell (wide));
      fclose (wide);

      FILE *lines = open_temporary ();
      fputs ("fully buffered", lines);
      setlinebuf (lines);
      copy_blocks (lines);
      printf ("%ld\n", (long)lseek (fileno (lines), 0, SEEK_CUR));
      fclose (lines);
    }
  fclose (stream);
  return 0;
}

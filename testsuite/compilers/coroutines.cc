/* Coroutines that throw and are destroyed midway are correct with any
   profile, and their bodies are instrumented.

   Variants: -std=c++20 | -std=c++20 -flto

   $ assert_correct_with_any_profile 2 $src
   $ assert_match expected.out '^sum 4830 caught 10 destroyed 20$'
   $ list_edges any.prof | assert_match - 'multiples.* [tf] 150 ' 'multiples.* [tf] 830 '
   $ compile_with_plugin +profile=any.prof +strict -g -fcompare-debug -fno-lto -c $src  */

#include <cstdio>

/* Linters read this file without coroutine support.  */
#ifdef __cpp_impl_coroutine
#include <coroutine>

static int destructor_count;

struct guard
{
  ~guard () { destructor_count++; }
};

struct generator
{
  struct promise_type
  {
    generator
    get_return_object ()
    {
      return { std::coroutine_handle<promise_type>::from_promise (*this) };
    }

    std::suspend_always
    initial_suspend ()
    {
      return {};
    }

    std::suspend_always
    final_suspend () noexcept
    {
      return {};
    }

    std::suspend_always
    yield_value (int next)
    {
      value = next;
      return {};
    }

    void
    unhandled_exception ()
    {
      throw;
    }

    int value;
  };

  ~generator () { handle.destroy (); }

  std::coroutine_handle<promise_type> handle;
};

static generator
multiples (int limit)
{
  guard local_guard;

  for (int i = 0;; i++)
    {
      if (i == limit)
        throw 1;
      if (i % 7 == 0)
        co_yield i;
    }
}

int
main ()
{
  int sum = 0, catch_count = 0;

  for (int iteration = 0; iteration < 20; iteration++)
    try
      {
        generator numbers = multiples (iteration % 2 ? 1000 : 20);

        for (int n = 0; n < 12; n++)
          {
            numbers.handle.resume ();
            sum += numbers.handle.promise ().value;
          }
      }
    catch (int exception_value)
      {
        catch_count += exception_value;
      }
  std::printf ("sum %d caught %d destroyed %d\n", sum, catch_count,
               destructor_count);
  return 0;
}
#endif

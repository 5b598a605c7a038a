#!/bin/bash
# Prediction, instrumentation and profile use work for Fortran as for C.
# Variants: c | -flto

[ "$("$FC" -dumpfullversion)" = "$($CC -dumpfullversion)" ] ||
  skip_test "this GCC's gfortran is missing"
use_compiler "$FC"

cat >steps.f90 <<'END'
module collatz
contains
  integer function count_steps (start)
    integer, intent (in) :: start
    integer :: n
    n = start
    count_steps = 0
    do while (n /= 1)
      select case (mod (n, 4))
      case (0, 2)
        n = n / 2
      case default
        n = 3 * n + 1
      end select
      count_steps = count_steps + 1
    end do
  end function
end module

program longest
  use collatz
  integer, allocatable :: step_counts (:)
  integer :: i
  allocate (step_counts (1000))
  do i = 1, 1000
    step_counts (i) = count_steps (i)
    if (step_counts (i) > 175) print '(i0)', i
  end do
  print '(i0, 1x, i0)', maxval (step_counts), sum (step_counts, step_counts > 100)
end program
END

assert_correct_with_any_profile 2 steps.f90
assert_match expected.out '^871$' '^178 '
assert_equal "$(get_entry_counts any.prof __collatz_MOD_count_steps)" 1000
compile_with_plugin -fopt-info-all=predicted -c steps.f90
assert_match predicted 'predicted weights for .*steps'
compile_with_plugin +profile=any.prof +strict -fopt-info-all=measured -cpp -MD -c steps.f90
assert_match measured 'measured weights for .*steps, which is hot'
assert_match steps.d any.prof

# Flow-based warnings are plain GCC's, though -MD names the source twice.
cat >uninitialized.f90 <<'END'
subroutine use_uninitialized (k)
  integer :: k, y
  if (k > 0) y = k * k
  call prepare (k)
  call consume (y + 1)
end subroutine
END
compile_baseline -fno-lto -Wall -cpp -MD -c uninitialized.f90 2>expected
assert_match expected maybe-uninitialized
compile_with_plugin -fno-lto -Wall -cpp -MD -c uninitialized.f90 2>actual
assert_files_equal expected actual

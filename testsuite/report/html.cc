/* The HTML page works in a browser without loading anything else, and text
   from the user's program cannot inject markup.

   $ command -v chromium >/dev/null || skip_test 'Chromium is missing'
   $ mv $src '<marquee>.cc'
   $ compile_with_plugin +instrument=context '<marquee>.cc' -o instrumented
   $ staticprof record -o run.prof -- ./instrumented
   $ compile_with_plugin +model=trees +growth=100 +emit=predicted -c '<marquee>.cc'
   $ staticprof compare --html page.html run.prof predicted >text
   $ assert_no_match page.html '<img|<marquee|(src|href)="?(http|//)'
   $ { cat page.html; echo '<script>'
   $   cat "$TESTSUITE/report/support/page-driver.js"; echo '</script>'; } >driven.html
   $ [ "$(id -u)" != 0 ] || as_root=--no-sandbox

   The scratch directory's name may be too long for the browser's socket.

   $ HOME=$PWD env -u TMPDIR chromium --headless ${as_root-} --disable-gpu \
       --no-first-run --disable-background-networking --disable-quic \
       --disable-component-update --disable-sync --user-data-dir=browser \
       --host-resolver-rules='MAP * ~NOTFOUND' --window-size=1400,1000 \
       --virtual-time-budget=5000 --dump-dom "$PWD/driven.html" 2>log |
       sed -n '/<body>/,$p' | sed 's/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g' >observed
   $ cat observed
   $ assert_no_match observed '^error'
   $ assert_match observed "^miss rate: $(awk '/^miss rate/ { for (i = 3; i <= 5; i++) \
       printf "%.1f%%%s", 100 * $i, i < 5 ? "." : "$" }' text)"
   $ assert_match observed '^plotted: true$' '^quoted: if .* </script><img src=x onerror' \
       '^by flow: void step<int>\(int\).consume\(int\).main$' \
       '^ascending: consume\(int\).main.void step' '^descending: void step.*consume\(int\)$' \
       '^found: void step<int>\(int\)$' '^title: void step<int>\(int\)$' \
       '^overview hidden: true$' '^selected line: 1K.[0-9.K]+.[0-9]+$' \
       '^explanation: decidedby a hint' '^source: .*<!-- &amp; ' \
       '^mispredicted edges: true 75% 10%.false 25% 90%$' '^members: if \(__builtin' \
       '^copied: consume \(x / divisor\);' '^blocks apart: true$' \
       '^clicked: +consume \(x / divisor' '^back: true$' \
       '^findings: Hot contexts' '^chains: main:[0-9]+ > ' \
       '^foreign elements: 0$' '^injected: undefined$'  */

__attribute__ ((noipa)) static void
consume (int value)
{
  (void)value;
}

template <typename T>
__attribute__ ((noipa)) void
step (T x)
{
  T divisor = 7;

  // clang-format off
  if (__builtin_expect (x % 4 != 0, 0)) // </script><img src=x onerror="window.injected=1">
    consume (divisor = x + 1); // <!-- &amp; <script>
  // clang-format on
  consume (x / divisor);
}

int
main ()
{
  for (int i = 0; i < 1000; i++)
    step (i);
  return 0;
}

# shellcheck shell=bash
about C parser ISC

build() {
  "$CC" -c -D_DEFAULT_SOURCE util.c xml.c strl*.c
  for tool in sfeed sfeed_{plain,html,atom,mbox}; do "$CC" -o "$tool" "$tool.c" ./*.o; done
}

train() {
  awk 'BEGIN { RS = ""; print "<rss><channel>" }
    { gsub(/&/, "\\&amp;"); gsub(/</, "\\&lt;"); gsub(/"/, "\\&quot;")
      printf "<item><title>%s %s</title><link>/post/%d</link>\n", $1, $2, NR
      printf "<pubDate>Mon, %d Mar 2021 10:%02d:00 +0100</pubDate>\n", NR % 28 + 1, NR % 60
      print "<description type=\"html\">" $0 "</description></item>" }
    END { print "</channel></rss>" }' "$INPUTS/text.txt" | ./sfeed https://example.org/ >feed
  for format in plain html atom mbox; do LC_ALL=C.UTF-8 ./sfeed_$format feed; done
}

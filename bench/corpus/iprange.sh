# shellcheck shell=bash
about C data-structure GPL-2.0-or-later

build() {
  touch config.h
  "$CC" -o iprange -w -I. -DVERSION='"1"' -DHAVE_CONFIG_H -DCOMPARE_WITH_COMMON -D{,un}likely= -DHAVE_{STDINT,INTTYPES}_H -pthread ./*.c
}

train() {
  for list in 1 2; do
    awk -v seed=$list 'BEGIN {
      srand(seed)
      for (i = 0; i < 60000; i++)
        printf "10.%d.%d.%d%s\n", rand() * 200, rand() * 256, rand() * 256, rand() < 0.3 ? "/" 23 + int(rand() * 8) : ""
    }' >list$list
  done
  for mode in --merge --common --compare '--ipset-reduce 20'; do xargs ./iprange list1 list2 <<<"$mode"; done
  ./iprange list1 --except list2
}

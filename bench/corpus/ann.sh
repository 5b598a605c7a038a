# shellcheck shell=bash
about C++ data-structure LGPL-2.1-or-later

build() {
  plain -O0 -Iinclude test/*.cpp
  "$CXX" -o ann_test -Iinclude src/*.cpp ./*.o
}

train() {
  for shrink in none centroid; do
    printf '%s\n' 'dim 6 data_size 20000 query_size 1500 distribution clus_gauss std_dev 0.1' \
      "gen_data_pts gen_query_pts bucket_size 3 shrink_rule $shrink build_ann near_neigh 5" \
      'run_queries standard epsilon 0.5 run_queries priority' | ./ann_test
  done
}

# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# jq: filter, group and reshape JSON.
needs='autoconf automake libtool make python3-yaml' cost=4

prepare() {
  autoreconf -fi
  ./configure --disable-{maintainer-mode,docs,valgrind} --without-oniguruma
  make src/builtin.inc src/version.h
  rm src/inject_errors.c
  # jq has no config.h: configure writes its definitions to the Makefile.
  sed -n 's/^DEFS = //p' Makefile >defines
}

inputs() { records json 8500 >records.json; }

build() {
  local flags=(@src/defines -D_GNU_SOURCE -Isrc -lm)
  compile_library jq "${flags[@]}" src/src/[!m]*.c "$(export_symbols 'jq_*' 'jv_*')"
  compile "${flags[@]}" src/src/main.c
}

train() {
  ./program . in/records.json
  ./program -c 'group_by(.customer.city) | map({city: .[0].customer.city,
    spent: (map(.items[].price) | add)})' in/records.json
  ./program -r '.[] | select(.paid and (.items | length) > 1)
    | "\(.id) \(.note | ascii_upcase)"' in/records.json
}

run() {
  ./program -cS 'map(.total = ([.items[] | .price * .count] | add) | del(.items))
    | sort_by(-.total)' in/records.json
  ./program -r '([.[].note | split(" ")[]] | group_by(.)[]
    | [.[0], length] | @csv),
    ([paths | length] | add),
    (reduce .[] as $order ({}; .[$order.date[:4]] += 1) | tojson)' in/records.json
}

train_thin() { ./program -n '[range(1e6)] | add'; }

# The examples of the manual are tests too.  This replaces the Rakefile that
# extracts them.
build_tests() {
  /usr/bin/python3 - >manual.test <<'END'
import yaml
with open("package/docs/content/3.manual/manual.yml", encoding="utf-8") as file:
    manual = yaml.safe_load(file)
for entry in (e for s in manual["sections"] for e in s.get("entries", [])):
    for example in entry.get("examples", []):
        program = example["program"].replace("\n", " ")
        print(program, example["input"], *example["output"], "", sep="\n")
END
}

# onigtest needs Oniguruma.
run_tests() {
  mkdir tree && cp -r package/tests tree && ln -s ../program tree/jq
  export NO_VALGRIND=1 PAGER=less
  run_test ./program -L tree/tests/modules --run-tests tests/manual.test
  for name in jqtest shtest; do run_test tree/tests/$name; done
}

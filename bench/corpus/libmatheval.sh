# shellcheck shell=bash
about C interpreter GPL-3.0-or-later
needs bison flex

prepare() {
  cd lib || return
  bison -d -o parser.c parser.y
  flex --noyywrap -o scanner.c scanner.l
  printf '#include <%s.h>\n' stdlib string math stdio >config.h
}

build() {
  "$CC" -c -w -fcommon -DHAVE_CONFIG_H -DHAVE_{STDINT,MATH}_H -Ilib lib/*.c
  gcc -o derive -Ilib "$WORKLOADS/libmatheval.c" ./*.o -lm
}

train() {
  awk 'function pick(list,    item) { return item[1 + int(rand() * split(list, item))] }
    function formula(depth) {
      if (!depth || rand() < 0.1) return pick("x x y 2 0.5 1 pi")
      if (rand() < 0.3) return pick("sin cos exp log sqrt atan -") "(" formula(depth - 1) ")"
      return "(" formula(depth - 1) pick("+ + - * * / ^") formula(depth - 1) ")"
    }
    BEGIN { srand(1); for (i = 0; i < 1000; i++) print formula(4) }' | ./derive
}

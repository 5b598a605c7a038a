# shellcheck shell=bash
about C compiler GPL-2.0-or-later
needs bison flex

prepare() {
  bison -d dtc-parser.y
  flex -o dtc-lexer.lex.c dtc-lexer.l
  echo '#define DTC_VERSION "1"' >version_gen.h
}

build() {
  "$CC" -o dtc -DNO_YAML -I. -Ilibfdt dtc-*.c {dtc,checks,data,flattree,fstree,livetree,srcpos,treesource,util}.c
}

train() {
  head -n 500 "$INPUTS/records.csv" | awk -F, '
    BEGIN { print "/dts-v1/;\n/ {\n#address-cells = <1>; #size-cells = <1>; interrupt-parent = <&pic>;"
      print "pic: pic { interrupt-controller; #address-cells = <0>; #interrupt-cells = <2>; };" }
    NR % 20 == 1 { printf "bus%d { compatible = \"simple-bus\"; #address-cells = <1>; #size-cells = <1>; ranges;\n", NR }
    { printf "d%d: %s@%x { compatible = \"acme,%s\"; reg = <0x%x (1 << 12)>;\n", NR, $2, NR * 4096, $2, NR * 4096
      printf "#clock-cells = <0>; clocks = <&d%d>; %s };\n", 1 + $1 % NR, $4 ? "interrupts = <" $1 % 99 " 4>;" : "" }
    NR % 20 == 0 { print "};" }
    END { print "};" }' >board.dts
  ./dtc -@ -o board.dtb board.dts
  ./dtc -s -I dtb -O dts board.dtb
  for tree in tests/*.dts; do ./dtc -q -O asm "$tree" || true; done
}

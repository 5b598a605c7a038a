# shellcheck shell=bash
about C++ solver GPL-2.0-or-later

build() {
  "$CXX" -o booldnf -D{PACKAGE,COMMAND_NAME}='"boolstuff"' -DVERSION='"0"' -Isrc -Isrc/boolstuff \
    src/commands/booldnf.cpp src/boolstuff/BoolExprParser.cpp
}

train() {
  # A result that is too large sets the exit status.
  awk 'function formula(depth) {
      if (!depth || rand() < 0.15) return (rand() < 0.3 ? "!" : "") "v" int(rand() * 12)
      return (rand() < 0.2 ? "!(" : "(") formula(depth - 1) (rand() < 0.5 ? "&" : "|") formula(depth - 1) ")"
    }
    BEGIN { srand(1); for (i = 0; i < 1000; i++) print formula(3) }' | ./booldnf || true
}

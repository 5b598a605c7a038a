# shellcheck shell=bash
about C audio TU-Berlin-2.0

build() {
  "$CC" -o toast -Iinc -DSASR -DWAV49 -DNeedFunctionPrototypes=1 src/*.c
}

train() {
  ./toast -l <"$INPUTS/speech.raw" >speech.gsm
  ./toast -d -l <speech.gsm >decoded.raw
  ./toast -d -u <speech.gsm | ./toast -u >again.gsm
}

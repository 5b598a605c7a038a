# shellcheck shell=bash
about C image MIT

build() {
  "$CC" -c -Iinclude src/*.c
  for tool in transicc linkicc psicc; do
    gcc -o $tool -Iinclude -Iutils/common utils/{$tool,common}/*.c ./*.o -lm -pthread
  done
}

train() {
  tail -c 90000 "$INPUTS/photo.ppm" | od -An -v -tu1 -w3 >colours
  for intent in 0 1 3; do
    ./transicc -n -t$intent -b -o testbed/test1.icc <colours
    ./transicc -n -t$intent -w -i testbed/ibm-t61.icc -o '*Lab' <colours
    ./linkicc -t$intent -o link.icc '*sRGB' testbed/test2.icc
    ./linkicc -t$intent -r2.4 -8 -o screen.icc testbed/test5.icc testbed/test3.icc
    ./psicc -t$intent -i testbed/test5.icc
    ./psicc -t$intent -o testbed/test1.icc
  done
  ./transicc -n -g -p testbed/test1.icc -o testbed/test5.icc <colours
  ./linkicc -t13 -k300 -o press.icc testbed/test{1,2}.icc
  {
    printf '%s\n' CGATS.17 'NUMBER_OF_FIELDS 4' BEGIN_DATA_FORMAT 'SAMPLE_ID RGB_R RGB_G RGB_B' \
      END_DATA_FORMAT 'NUMBER_OF_SETS 1000' BEGIN_DATA
    head -n 1000 colours | nl
    echo END_DATA
  } >chart.txt
  ./transicc -l link.icc chart.txt inks.txt
}

# The output formats of a report.

report_libreport_a_SOURCES += \
  report/writers/dot.c report/writers/dot.h \
  report/writers/folded.c report/writers/folded.h \
  report/writers/html.c report/writers/html.h \
  report/writers/html-findings.c report/writers/html-findings.h \
  report/writers/json.c report/writers/json.h \
  report/writers/lcov.c report/writers/lcov.h \
  report/writers/text.c report/writers/text.h \
  report/writers/tracefile.c report/writers/tracefile.h

# The DejaGnu suite.  testsuite/README.md explains how to run and extend it.

override RUNTEST = $(SHELL) $(srcdir)/testsuite/lib/run.sh
AM_RUNTESTFLAGS = --srcdir $$srcdir/testsuite \
  CC='$(TARGET_GCC)' CXX='$(TARGET_GXX)' FC='$(TARGET_GFORTRAN)' \
  GCOV='$(TARGET_GCOV)' MAKE='$(MAKE_COMMAND)'

# Leave the totals as the last line.
AM_MAKEFLAGS = --no-print-directory
.SILENT: check-DEJAGNU

# One program contains all unit tests.  They are found by wildcard, which
# Automake's _SOURCES does not allow, so their objects are listed in _LDADD.
unit_test_objects = $(patsubst $(srcdir)/%.c,%.o, \
  $(sort $(wildcard $(srcdir)/testsuite/*/unit/*.c)))
unit_test_inputs = $(unit_test_objects) tune/libtune.a $(core_libraries)

check_PROGRAMS = testsuite/unit-tests
testsuite_unit_tests_SOURCES = \
  testsuite/lib/functions.c testsuite/lib/functions.h \
  testsuite/lib/unit.c testsuite/lib/unit.h
testsuite_unit_tests_DEPENDENCIES = $(unit_test_inputs)
testsuite_unit_tests_LDADD = $(unit_test_objects) tune/libtune.a $(LDADD) -lz

$(unit_test_objects): %.o: %.c
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(COMPILE) -MMD -MP -c -o $@ $<

-include $(unit_test_objects:.o=.d)
CLEANFILES += $(unit_test_objects) $(unit_test_objects:.o=.d)

test_patterns = *.md */*.exp */*.c */*.cc */*.h */*.sh */*.awk fixtures/*.* \
  fixtures/*/* */support/* */unit/*.c */unit/*.h
EXTRA_DIST += $(sort $(patsubst $(srcdir)/%,%, \
  $(wildcard $(addprefix $(srcdir)/testsuite/,$(test_patterns)))))

# Neither directory is under the prefix by default.
AM_DISTCHECK_CONFIGURE_FLAGS = --with-plugin-dir='$${libdir}/gcc-plugin' \
  --with-loader-dir='$${libdir}'

mostlyclean-local:
	rm -rf testsuite/scratch

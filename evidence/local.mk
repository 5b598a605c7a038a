# The long checks.  docs/evidence.md describes each, and gives its result.

# Listing evidence/ itself would distribute the files that are built in it.
EXTRA_DIST += evidence/__init__.py evidence/cliffs evidence/constant-time \
  evidence/drivers evidence/encoding/run evidence/packages \
  evidence/packages.txt evidence/results evidence/scale evidence/tables \
  evidence/threads evidence/timings evidence/torture

evidence_dir = $(abs_srcdir)/evidence
TORTUREFLAGS = -l 500

.PHONY: torture torture-checking
torture: all
	$(driver_environment) '$(evidence_dir)/torture/run' $(save_option) \
	  $(TORTUREFLAGS)

# The checking GCC needs its own build of the plugin, which goes to checking/.
torture-checking:
	drivers=$$('$(evidence_dir)/torture/checking-gcc' $(CHECKINGFLAGS)) && \
	$(MKDIR_P) checking && cd checking && \
	{ test -f Makefile || '$(abs_srcdir)/configure' --quiet \
	    TARGET_GCC="$$drivers/gcc" TARGET_GXX="$$drivers/g++"; }
	$(MAKE) -C checking torture $(if $(SAVE),SAVE='$(abspath $(SAVE))')

.PHONY: constant-time scale threads
constant-time scale threads: all
	$(driver_environment) '$(evidence_dir)/$@/run' $(save_option)

.PHONY: cliffs
cliffs: all
	$(driver_environment) '$(evidence_dir)/cliffs/run.py' $(save_option) \
	  $(CLIFFSFLAGS)

.PHONY: timings
timings: all
	$(driver_environment) '$(evidence_dir)/timings' $(save_option)

# A private installation for the dpkg hook.  The command finds a plugin in
# ../plugin, whatever plugin directory was configured.
hook_prefix = $(abs_builddir)/hooked

.PHONY: packages
packages: all
	$(MAKE) install DESTDIR= prefix='$(hook_prefix)' \
	  bindir='$(hook_prefix)/bin' datadir='$(hook_prefix)/share' \
	  mandir='$(hook_prefix)/share/man' plugindir='$(hook_prefix)/plugin' \
	  loaderdir='$(hook_prefix)/lib' >/dev/null
	$(driver_environment) STATICPROF_PREFIX='$(hook_prefix)' \
	  '$(evidence_dir)/packages' $(save_option) $(PACKAGEFLAGS) $(PACKAGES)

clean-local:
	rm -rf checking hooked

check_PROGRAMS += evidence/encoding/sizes
evidence_encoding_sizes_SOURCES = evidence/encoding/sizes.c

.PHONY: encoding
encoding: all evidence/encoding/sizes
	$(driver_environment) '$(evidence_dir)/encoding/run' $(save_option) \
	  evidence/encoding/sizes

# Fitting the constants with which the counts of tests correct the prediction.

blend_programs = evidence/blend/fit evidence/blend/hot-threshold \
  evidence/blend/thin-threshold
check_PROGRAMS += $(blend_programs)
evidence_blend_fit_SOURCES = evidence/blend/fit.c
nodist_evidence_blend_fit_SOURCES = models/builtin.c
evidence_blend_hot_threshold_SOURCES = evidence/blend/hot-threshold.c
evidence_blend_thin_threshold_SOURCES = evidence/blend/thin-threshold.c
tested_packages = $(basename $(notdir $(shell grep -l '^run_tests' $(corpus_recipes))))

# The tested packages are small, and a larger program has a smaller fraction of
# hot edges.
blend_packages = $(tested_packages) libarchive libzstd mbedtls

.PHONY: blend
blend: all $(blend_programs)
	$(this_build) $(srcdir)/bench/collect $(COLLECTFLAGS) --tests $(blend_packages)
	cache="$(cache)" && evidence/blend/fit $(tested_packages:%="$$cache"/corpus/%)
	cache="$(cache)" && evidence/blend/hot-threshold $(tested_packages:%="$$cache"/corpus/%)
	cache="$(cache)" && evidence/blend/thin-threshold $(blend_packages:%="$$cache"/corpus/%)

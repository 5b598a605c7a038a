# Probe placement, context encoding, and the reader of raw counters.

noinst_LIBRARIES += instrument/libinstrument.a
instrument_libinstrument_a_SOURCES = \
  instrument/call-targets.c instrument/call-targets.h \
  instrument/collect.c instrument/collect.h \
  instrument/context-decoding.c instrument/context-decoding.h \
  instrument/context-encoding.c instrument/context-encoding.h \
  instrument/count-reconstruction.c instrument/count-reconstruction.h \
  instrument/counter-reader.c instrument/counter-reader.h \
  instrument/flow-network.c instrument/flow-network.h \
  instrument/probe-placement.c instrument/probe-placement.h \
  instrument/probes.c instrument/probes.h \
  instrument/runtime-assembly.h \
  instrument/shard-reader.c instrument/shard-reader.h \
  instrument/unit-metadata.c instrument/unit-metadata.h

include instrument/test-suite/local.mk

# The runtime, as assembly in C strings.  It becomes part of users' programs,
# so it is compiled with fixed flags, not with those of this build.

runtime_flags = -m64 -O2 -Wall -Wextra -fPIC -ffreestanding -fno-stack-protector \
  -fno-asynchronous-unwind-tables -fno-jump-tables -fcf-protection=branch \
  -fno-reorder-blocks-and-partition -mgeneral-regs-only
runtime_files = \
  instrument/runtime/attach.h \
  instrument/runtime/behavior.c instrument/runtime/behavior.h \
  instrument/runtime/branch-predictor.h \
  instrument/runtime/context-map.h \
  instrument/runtime/context-tree.h \
  instrument/runtime/contexts.c instrument/runtime/contexts.h \
  instrument/runtime/counter-directory.h \
  instrument/runtime/embed.sed \
  instrument/runtime/entry-points.h \
  instrument/runtime/files.h \
  instrument/runtime/module.h \
  instrument/runtime/recorder.h \
  instrument/runtime/runtime.c instrument/runtime/runtime.h \
  instrument/runtime/shards.h \
  instrument/runtime/snapshots.h \
  instrument/runtime/symbols.h \
  instrument/runtime/system-calls.h \
  instrument/runtime/text.h \
  instrument/runtime/thread-file.h \
  instrument/runtime/thread-identity.h \
  instrument/runtime/thread-pointer.h \
  instrument/runtime/thread-shards.h \
  instrument/runtime/threads.h
runtime_texts = instrument/behavior-text.c instrument/contexts-text.c \
  instrument/runtime-text.c

$(runtime_texts): instrument/%-text.c: $(runtime_files)
	@$(MKDIR_P) instrument
if HAVE_RUNTIME
	$(AM_V_GEN)$(TARGET_GCC) $(runtime_flags) -S -o $@.s $(srcdir)/instrument/runtime/$*.c
else
	$(AM_V_GEN)echo >$@.s
endif
	@$(SED) -f $(srcdir)/instrument/runtime/embed.sed $@.s >$@.tmp && \
	  $(SED) 's/PART/$*/g' $@.tmp >$@ && rm $@.tmp $@.s

CLEANFILES += $(runtime_texts)
EXTRA_DIST += $(runtime_files) instrument/runtime/COPYING

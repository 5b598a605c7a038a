# The plugin.  Its references to GCC are made weak, so that the wrong GCC can
# still load it and get a clear error message.

plugin_PROGRAMS = plugin/staticprof.so
noinst_LIBRARIES += plugin/libpasses.a
EXTRA_plugin_libpasses_a_SOURCES = \
  plugin/arguments.cc plugin/arguments.h \
  plugin/function-info.cc plugin/function-info.h \
  plugin/function-options.cc plugin/function-options.h \
  plugin/gating.cc plugin/gating.h \
  plugin/main.cc \
  plugin/options.def \
  plugin/passes.cc plugin/passes.def plugin/passes.h \
  plugin/unit-info.h \
  plugin/verify.h
include plugin/annotate/local.mk
include plugin/diagnostics/local.mk
include plugin/export/local.mk
include plugin/gcc/local.mk
include plugin/gimple/local.mk
include plugin/ifcvt/local.mk
include plugin/instrument/local.mk
include plugin/ipa/local.mk
include plugin/libcalls/local.mk
include plugin/output/local.mk
include plugin/rtl/local.mk
include plugin/tuning/local.mk

plugin_staticprof_so_SOURCES = plugin/options.c plugin/options.h \
  plugin/loader/version-check.c plugin/loader/version-check.h
nodist_plugin_staticprof_so_SOURCES = $(runtime_texts) models/builtin.c
plugin_staticprof_so_DEPENDENCIES = plugin/libweak.a $(core_libraries) \
  plugin/exports.map
plugin_staticprof_so_LDFLAGS = -shared -Wl,--gc-sections \
  -Wl,--version-script=$(srcdir)/plugin/exports.map \
  -Wl,--whole-archive plugin/libweak.a $(core_libraries) -Wl,--no-whole-archive
plugin_staticprof_so_LDADD = -ljansson -lgmp -lm

plugin/libweak.a: plugin/libpasses.a
	$(AM_V_GEN)$(OBJCOPY) --weaken plugin/libpasses.a $@

# A unity build.  Every translation unit instantiates the templates that GCC's
# headers use, which takes longer than a typical file here, so the C++ files of
# a directory form one unit.  Their static names must differ.
passes_sources = $(filter %.cc,$(EXTRA_plugin_libpasses_a_SOURCES))
unity_sources = $(addsuffix unity.cc,$(sort $(dir $(passes_sources))))
unity_objects = $(unity_sources:.cc=.o)
plugin_libpasses_a_SOURCES =
plugin_libpasses_a_LIBADD = $(unity_objects)
plugin_libpasses_a_DEPENDENCIES = $(unity_objects)

print_unity_source = printf '\043include "%s"\n' \
  $(filter $(addprefix $(@D)/,$(notdir $(passes_sources))),$(passes_sources))
$(unity_sources): Makefile
	@$(MKDIR_P) $(@D)
	@$(print_unity_source) | cmp -s - $@ || $(print_unity_source) >$@

$(unity_objects): %.o: %.cc
	$(AM_V_CXX)$(CXXCOMPILE) -MMD -MP -c -o $@ $<

-include $(unity_objects:.o=.d)
CLEANFILES += $(unity_sources) $(unity_objects) $(unity_objects:.o=.d)

# Parsing GCC's headers would take most of each compilation, so they are
# precompiled.  -include searches the build directory first.
precompiled_header = plugin/gcc/compat.h.gch
precompiled_header_flags = -include plugin/gcc/compat.h -fpch-deps
AM_CXXFLAGS += $(precompiled_header_flags)
$(unity_objects): $(precompiled_header)
$(precompiled_header): precompiled_header_flags =
$(precompiled_header): plugin/gcc/compat.h \
  $(GCC_PLUGIN_INCLUDE)/plugin-version.h
	@$(MKDIR_P) plugin/gcc
	$(AM_V_GEN)$(CXXCOMPILE) -MD -MF $@.d -x c++-header -o $@ $<

# Of GCC's headers, this C file sees only the version.
plugin/loader/version-check.o: AM_CFLAGS += -idirafter $(GCC_PLUGIN_INCLUDE)

# For a further GCC, the loader and the command are already there.
.PHONY: install-plugin uninstall-plugin
install-plugin: install-pluginPROGRAMS
uninstall-plugin: uninstall-pluginPROGRAMS

loader_PROGRAMS = plugin/loader/staticprof.so
plugin_loader_staticprof_so_SOURCES = plugin/loader/loader.c
plugin_loader_staticprof_so_LDFLAGS = -shared
plugin_loader_staticprof_so_LDADD = plugin/loader/version-check.o -ldl

# These know the plugin's directory, which another run of configure may change.
plugin/loader/loader.o tool/compiler.o: AM_CPPFLAGS += -DSP_PLUGIN_DIRECTORY='"$(plugindir)"'
plugin/loader/loader.o tool/compiler.o: config.status

CLEANFILES += plugin/libweak.a $(precompiled_header) $(precompiled_header).d
EXTRA_DIST += plugin/exports.map plugin/loader/configure-test.cc

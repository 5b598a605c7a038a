# The manual pages.  help2man generates them from the output of --help.

subcommands := $(shell $(SED) -n 's/.* sp_\([a-z]*\)_main .*/\1/p' \
  $(srcdir)/tool/subcommands.h)
subcommand_pages = $(subcommands:%=man/staticprof-%.1)
nodist_man1_MANS = man/staticprof.1 $(subcommand_pages)
man_include = $(srcdir)/tool/man/see-also.h2m
man_filter = $(srcdir)/tool/man/no-hyphenation.sed

# Generate the page for the command $(1), with the one-line description $(2).
# The wide margin stops argp from wrapping lines, which help2man would misparse.
generate_man_page = $(MKDIR_P) man && export ARGP_HELP_FMT=rmargin=1000 \
  && $(HELP2MAN) --no-info --source='$(PACKAGE_STRING)' --name="$(2)" \
    --version-string=$(PACKAGE_VERSION) --include=$(man_include) \
    --output=$@.tmp '$(1)' \
  && $(SED) -f $(man_filter) -e '2s/STATICPROF/\U$(basename $(@F))/' \
    -e '4s/^[a-z ]* \\-/$(basename $(@F)) \\-/' $@.tmp >$@ && rm $@.tmp

man/staticprof.1: tool/staticprof $(man_include) $(man_filter)
	$(AM_V_GEN)$(call generate_man_page,$<,Profiles for the staticprof plugin of GCC)

$(subcommand_pages): man/staticprof-%.1: tool/staticprof $(man_include) $(man_filter)
	$(AM_V_GEN)$(call generate_man_page,$< $*,$$($< --help | $(SED) -n 's/^  $*  *//p'))

CLEANFILES += $(nodist_man1_MANS)
EXTRA_DIST += $(man_include) $(man_filter)

# The Meson native file, for the build tree and for the directory in which Meson
# finds it by name.

mesondir = $(datadir)/meson/native
meson_template = $(srcdir)/packaging/meson/staticprof.ini.in

meson/staticprof.ini: $(meson_template) config.status
	$(AM_V_GEN)$(MKDIR_P) meson \
	  && $(SED) 's|@[c]ommand@|$(abs_builddir)/tool/staticprof|' $< >$@

.PHONY: install-meson uninstall-meson
all-local: meson/staticprof.ini
install-data-local: install-meson
uninstall-local: uninstall-meson

install-meson:
	$(MKDIR_P) '$(DESTDIR)$(mesondir)'
	$(SED) 's|@[c]ommand@|$(bindir)/staticprof|' $(meson_template) \
	  >'$(DESTDIR)$(mesondir)/staticprof.ini'
	chmod 644 '$(DESTDIR)$(mesondir)/staticprof.ini'

uninstall-meson:
	rm -f '$(DESTDIR)$(mesondir)/staticprof.ini'

CLEANFILES += meson/staticprof.ini
EXTRA_DIST += packaging/meson/staticprof.ini.in

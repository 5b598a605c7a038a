# The distributions' hooks.  docs/distributions.md describes them.

dpkgdir = $(pkgdatadir)/dpkg
dpkgbindir = $(dpkgdir)/bin
dpkgtraindir = $(dpkgdir)/train-bin
portagedir = $(pkgdatadir)/portage
rpmdir = $(pkgdatadir)/rpm
rpmmacrodir = $(prefix)/lib/rpm/macros.d
makepkgbuilddir = $(datadir)/makepkg/buildenv
makepkgtidydir = $(datadir)/makepkg/tidy

dist_pkgdata_DATA = packaging/gcc.specs packaging/shell-hooks.sh
dist_pkgdata_SCRIPTS = packaging/audit-package packaging/build-flags \
  packaging/hook-flags packaging/scrub packaging/train
dist_dpkg_DATA = packaging/dpkg/staticprof.mk
dist_dpkg_SCRIPTS = packaging/dpkg/artifact-name packaging/dpkg/buildinfo \
  packaging/dpkg/flags packaging/dpkg/hook
dist_dpkgbin_SCRIPTS = packaging/dpkg/bin/dpkg-deb
dist_dpkgtrain_SCRIPTS = packaging/dpkg/train-bin/dh_auto_configure
dist_portage_DATA = packaging/portage/bashrc.sh
dist_rpm_SCRIPTS = packaging/rpm/run-script
dist_rpmmacro_DATA = packaging/rpm/macros.staticprof
dist_makepkgbuild_DATA = packaging/makepkg/buildenv/staticprof.sh
dist_makepkgtidy_DATA = packaging/makepkg/tidy/staticprof.sh

EXTRA_DIST += $(addprefix debian/,changelog clean control copyright rules \
  source/format staticprof.docs staticprof.links staticprof.lintian-overrides)

# The quoted paths of the files $(2) once they are installed in the directory $(1).
installed_hooks = $(foreach file,$(notdir $(2)),'$(DESTDIR)$(1)/$(file)')

# Substitute the directories at install time, since `make install' can override
# them.  gcc.specs needs the plugin's directory only if GCC does not search it,
# and with its spaces escaped.  It cannot name a loader whose path has spaces;
# hook-flags rejects such a path.
install-data-hook:
	$(SED) -i -e 's|@[p]kgdatadir@|$(pkgdatadir)|g' -e 's|@[b]indir@|$(bindir)|g' \
	  -e 's|@[p]lugindir@|$(plugindir)|g' -e 's|@[l]oaderdir@|$(loaderdir)|g' \
	  $(call installed_hooks,$(pkgdatadir),$(dist_pkgdata_SCRIPTS) shell-hooks.sh) \
	  $(call installed_hooks,$(dpkgdir),$(dist_dpkg_DATA) $(dist_dpkg_SCRIPTS)) \
	  $(call installed_hooks,$(dpkgbindir),$(dist_dpkgbin_SCRIPTS)) \
	  $(call installed_hooks,$(dpkgtraindir),$(dist_dpkgtrain_SCRIPTS)) \
	  $(call installed_hooks,$(portagedir),$(dist_portage_DATA)) \
	  $(call installed_hooks,$(rpmdir),$(dist_rpm_SCRIPTS)) \
	  $(call installed_hooks,$(rpmmacrodir),$(dist_rpmmacro_DATA)) \
	  $(call installed_hooks,$(makepkgbuilddir),$(dist_makepkgbuild_DATA)) \
	  $(call installed_hooks,$(makepkgtidydir),$(dist_makepkgtidy_DATA))
	fallback='$(plugindir)'; \
	[ "$$fallback" != "$$($(TARGET_GCC) -print-file-name=plugin)" ] || fallback=/nonexistent; \
	$(SED) -i "s|@fallbackplugin@|$$(echo "$$fallback" | $(SED) 's/ /\\\\ /g')/staticprof.so|g; \
	  s|@[l]oaderdir@|$$(echo '$(loaderdir)' | tr ' ' _)|" \
	  '$(DESTDIR)$(pkgdatadir)/gcc.specs'

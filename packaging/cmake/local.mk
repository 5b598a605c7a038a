# The CMake package.  It finds the command by a relative path, so it works in the
# build tree, under DESTDIR, and after the prefix has moved.

cmakedir = $(datadir)/cmake/staticprof
cmake_files = staticprofConfig.cmake staticprofConfigVersion.cmake

# Print the file $(1) of the package, for a command at the relative path $(2).
configure_cmake_file = $(SED) -e "s|@[c]ommand@|$(2)|" \
  -e 's|@[v]ersion@|$(PACKAGE_VERSION)|' "$(srcdir)/packaging/cmake/$(1).in"

$(cmake_files:%=cmake/%): cmake/%: packaging/cmake/%.in config.status
	$(AM_V_GEN)$(MKDIR_P) cmake && $(call configure_cmake_file,$*,../tool/staticprof) >$@

.PHONY: install-cmake uninstall-cmake
all-local: $(cmake_files:%=cmake/%)
install-data-local: install-cmake
uninstall-local: uninstall-cmake

install-cmake:
	$(MKDIR_P) '$(DESTDIR)$(cmakedir)'
	command=$$(realpath -m --relative-to='$(DESTDIR)$(cmakedir)' '$(DESTDIR)$(bindir)')/staticprof; \
	for file in $(cmake_files); do \
	  $(call configure_cmake_file,$$file,$$command) >'$(DESTDIR)$(cmakedir)'/$$file \
	    && chmod 644 '$(DESTDIR)$(cmakedir)'/$$file || exit; \
	done

uninstall-cmake:
	for file in $(cmake_files); do rm -f '$(DESTDIR)$(cmakedir)'/$$file; done

CLEANFILES += $(cmake_files:%=cmake/%)
EXTRA_DIST += $(cmake_files:%=packaging/cmake/%.in)

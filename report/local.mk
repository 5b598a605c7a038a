# The reports of `show' and `compare'.

noinst_LIBRARIES += report/libreport.a
report_libreport_a_SOURCES = \
  report/findings.c report/findings.h \
  report/forwarders.c report/forwarders.h \
  report/line-counts.c report/line-counts.h \
  report/notes.c report/notes.h \
  report/report.c report/report.h \
  report/serialize.c report/serialize.h \
  report/sources.c report/sources.h \
  report/superblocks.c report/superblocks.h \
  report/symbol-names.c report/symbol-names.h
nodist_report_libreport_a_SOURCES = report/page-text.c
include report/writers/local.mk

# The HTML page as a C string, with its style sheet and its scripts, in this order.

page_scripts = $(addprefix $(srcdir)/report/page/, \
  elements.js layout.js graph.js source.js overview.js findings.js main.js)
page_files = $(srcdir)/report/page/page.html $(srcdir)/report/page/page.css \
  $(page_scripts)

report/page-text.c: $(page_files)
	@$(MKDIR_P) report
	$(AM_V_GEN)$(SED) -e '/^<style>$$/r $(srcdir)/report/page/page.css' \
	  $(patsubst %,-e '/^<script>$$/r %',$(page_scripts)) \
	  $(srcdir)/report/page/page.html >$@.html
	@$(SED) -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' \
	  -e '1i const char sp_page_text[] =' -e '$$a ;' $@.html >$@.tmp && mv $@.tmp $@

CLEANFILES += report/page-text.c report/page-text.c.html
EXTRA_DIST += $(page_files)

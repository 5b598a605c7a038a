# Run the benchmark and collect the corpus with this build.  README.md describes
# both.

# Without the dot, this would name the target below, and run it.
EXTRA_DIST += bench/.

# The drivers of evidence/ use these too.  SAVE names a result file to write.
driver_environment = $(this_build) CC='$(TARGET_GCC)' CXX='$(TARGET_GXX)'
save_option = $(if $(SAVE),--save='$(SAVE)')

.PHONY: bench corpus
bench: all
	$(driver_environment) $(srcdir)/bench/run $(save_option) $(BENCHFLAGS)

corpus: all
	$(this_build) $(srcdir)/bench/collect $(COLLECTFLAGS) $(PACKAGES)

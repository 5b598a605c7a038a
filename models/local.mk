# The built-in models, compiled into C tables.

noinst_PROGRAMS = models/embed
models_embed_SOURCES = models/embed.c

builtin_models = $(srcdir)/models/trees.json $(srcdir)/models/gnn.json

models/builtin.c: $(builtin_models) models/embed
	$(AM_V_GEN)models/embed $(builtin_models) >$@.tmp && mv $@.tmp $@

CLEANFILES += models/builtin.c
EXTRA_DIST += $(builtin_models) models/corpus.tsv models/inlined.txt \
  $(wildcard $(srcdir)/models/train/*.py)

# Retraining them, which docs/models.md describes.

PYTHON = python3
cache = $${STATICPROF_CACHE:-$${XDG_CACHE_HOME:-$$HOME/.cache}/staticprof}
corpus_recipes = $(wildcard $(srcdir)/bench/corpus/*.sh)
training_packages = $(sort $(or $(PACKAGES),$(basename $(notdir $(corpus_recipes)))))
inlined_packages = $(filter $(training_packages),$(file <$(srcdir)/models/inlined.txt))

.PHONY: model
model: corpus
	$(if $(inlined_packages),$(this_build) $(srcdir)/bench/collect \
	  $(COLLECTFLAGS) --inlined $(inlined_packages))
	$(AM_V_GEN)cache="$(cache)" && $(PYTHON) $(srcdir)/models/train/train.py \
	  --staticprof tool/staticprof --witness $(srcdir)/testsuite/fixtures/trainer-parity \
	  --hold-out 5 -o $(srcdir)/models/trees.json --network $(srcdir)/models/gnn.json \
	  $(TRAINFLAGS) $(training_packages:%="$$cache"/corpus/%) \
	  $(inlined_packages:%=--inlined "$$cache"/corpus-inlined/%) && \
	cat $(training_packages:%="$$cache"/corpus/%/about) >$(srcdir)/models/corpus.tsv

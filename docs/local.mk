# Regenerate the tables of the manual; see docs/update-generated.py.

.PHONY: docs
docs:
	$(srcdir)/docs/update-generated.py

"""`csv.field_size_limit(sys.maxsize)` is how scripts ask for no limit, and C has only 32 bits for it."""

import _csv

_set_limit = _csv.field_size_limit
_csv.field_size_limit = lambda *limit: _set_limit(*(min(it, 2**31 - 1) for it in limit))

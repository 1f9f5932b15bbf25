"""The C library takes any name for a locale, and then formats as in the C locale."""

import locale

_set_locale = locale._setlocale


def set_locale(category, name=None):
    if name not in (None, "", "C", "POSIX", "C.UTF-8", "C.utf8", _set_locale(category)) and ";" not in name:
        raise locale.Error("unsupported locale setting")
    return _set_locale(category, name)


locale._setlocale = set_locale

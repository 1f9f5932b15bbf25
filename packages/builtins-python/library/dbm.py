"""Stores of keys and values, for `shelve`. The files are those of CPython's default kind, an SQLite database."""

import os
import sqlite3
from collections.abc import MutableMapping
from urllib.parse import quote

MODES = {"r": "ro", "w": "rw", "c": "rwc", "n": "rwc"}


class error(OSError):
    pass


def open(file, flag="r", mode=0o666):
    if flag not in MODES:
        raise ValueError("Flag must be one of 'r', 'w', 'c', or 'n'")
    if flag in "cn":
        os.close(os.open(file, os.O_WRONLY | os.O_CREAT | (os.O_TRUNC if flag == "n" else 0), mode))
    elif not os.path.exists(file):
        raise error("db file doesn't exist; use 'c' or 'n' flag to create a new db")
    store = _Store(sqlite3.connect(f"file:{quote(os.fsencode(file))}?mode={MODES[flag]}", uri=True, autocommit=True))
    if flag in "cn":
        store._query("CREATE TABLE IF NOT EXISTS Dict (key BLOB UNIQUE NOT NULL, value BLOB NOT NULL)")
    return store


class _Store(MutableMapping):
    def __init__(self, connection):
        self._connection = connection

    def _query(self, sql, *values):
        try:
            return self._connection.execute(sql.replace("?", "CAST(? AS BLOB)"), values).fetchall()
        except sqlite3.Error as cause:
            raise error(str(cause)) from None

    def __getitem__(self, key):
        for (value,) in self._query("SELECT value FROM Dict WHERE key = ?", key):
            return value
        raise KeyError(key)

    def __setitem__(self, key, value):
        self._query("REPLACE INTO Dict VALUES (?, ?)", key, value)

    def __delitem__(self, key):
        if not self._query("DELETE FROM Dict WHERE key = ? RETURNING 1", key):
            raise KeyError(key)

    def __len__(self):
        return self._query("SELECT count(*) FROM Dict")[0][0]

    def __iter__(self):
        return iter(self.keys())

    def keys(self):
        return [key for (key,) in self._query("SELECT key FROM Dict")]

    def close(self):
        self._connection.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

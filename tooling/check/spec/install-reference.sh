#!/usr/bin/env bash
# Installs the tools that spec cases are recorded from. Needs Debian 12, root and micromamba.
set -euo pipefail

prefix=${REFERENCE_TOOLS:-$HOME/.cache/bashkit-reference}
debian_packages=(
  bubblewrap tzdata
  bc bsdextrautils file gawk gettext-base patch ripgrep sqlite3 tree xxd
  bzip2 unzip xz-utils zip zstd
)

apt-get update -qq
apt-get install -y -qq "${debian_packages[@]}"
# Debian's jq is too old, and its yq is a different program.
micromamba create -y -q -p "$prefix" -c conda-forge jq=1.8.2 go-yq=4.53.2
# In a folder of its own, since it brings an xz, a sqlite3 and more that would hide Debian's.
micromamba create -y -q -p "$prefix/python" -c conda-forge python=3.14.2
ln -sf ../python/bin/python3 ../python/bin/python "$prefix/bin"

printf 'Before recording: export REFERENCE_TOOLS=%q\n' "$prefix"

#!/usr/bin/env bash
# Unpacks OpenSSH into .cache/openssh. Installing it would add an account, host keys and a service to the machine.
set -euo pipefail
folder=$(cd "$(dirname "$0")/../../.." && pwd)/.cache/openssh
[[ -x $folder/usr/sbin/sshd ]] && exit

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{lists,archives}/partial "$work/root" "${folder%/*}"
apt=(apt-get -qq -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)" -o Dir::State::lists="$work/lists" -o Dir::Cache="$work")
"${apt[@]}" update
"${apt[@]}" install -y --download-only --reinstall --no-install-recommends openssh-{client,server} libnss-wrapper
for package in "$work"/archives/*.deb; do dpkg -x "$package" "$work/root"; done
mv -T "$work/root" "$folder"

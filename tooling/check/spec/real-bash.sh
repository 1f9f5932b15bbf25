#!/usr/bin/env bash
# usage: real-bash.sh SCRIPT [SECONDS]
# Runs a script in the real bash, inside an empty sandbox that looks like a new Bashkit session.
set -uo pipefail
umask 022

# The Node that runs the project is the judge of `node`, and not Debian's.
path=/opt/node:/usr/bin:/bin
reference=(--ro-bind "$(node -p process.execPath)" /opt/node/node)
if [[ ${REFERENCE_TOOLS-} ]]; then
  path=/opt/ref/bin:$path
  reference+=(--ro-bind "$REFERENCE_TOOLS" /opt/ref)
fi

sandboxed() {
  timeout --signal=KILL "${2:-10}" bwrap \
    --unshare-all --die-with-parent --new-session --uid 1000 --gid 1000 --hostname bashkit \
    --tmpfs / --proc /proc --dev /dev --dir /tmp --dir /home/user --chdir /home/user \
    --ro-bind /usr /usr --ro-bind /etc/alternatives /etc/alternatives "${reference[@]}" \
    --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
    --ro-bind-data 4 /etc/passwd --ro-bind-data 5 /etc/group \
    --clearenv --setenv HOME /home/user --setenv USER user --setenv PATH "$path" \
    --setenv LC_ALL C.UTF-8 --setenv TZ UTC \
    bash -c -- "$1" </dev/null \
    4<<<$'root:x:0:0::/root:/bin/bash\nuser:x:1000:1000::/home/user:/bin/bash' \
    5<<<$'root:x:0:\nuser:x:1000:'
}

# Each `cat` makes a stream a true pipe. Node would give sockets, on which `>/dev/stderr` fails.
{ sandboxed "$@" 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat

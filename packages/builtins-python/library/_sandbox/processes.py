"""What `subprocess` starts its children with. They are the sandbox's commands."""

import os

from . import host


def fork_exec(
    args, executables, close_fds, kept, cwd, env,
    stdin, _stdin_writer, _stdout_reader, stdout, _stderr_reader, stderr, _error_reader, error_writer,
    _restore_signals, new_session, group, gid, gids, uid, umask, preexec_fn,
):
    if any(option is not None for option in (gid, gids, uid, preexec_fn)):
        raise NotImplementedError("user, group, extra_groups and preexec_fn are not available in the sandbox")
    if not close_fds:
        kept = [*kept, *host.ask("inheritable")]
    descriptors = [(fd, fd) for fd in (0, 1, 2, *kept) if fd != error_writer]
    descriptors += [(target, fd) for target, fd in enumerate((stdin, stdout, stderr)) if fd != -1]
    pairs = os.environb.items() if env is None else (entry.split(b"=", 1) for entry in env)
    program = os.fsencode(args[0]) if len(executables) > 1 else executables[0]
    if cwd is not None:
        os.stat(cwd)
    try:
        return host.ask("spawn", {
            "argv": [host.to_bytes(word) for word in (program, *args[1:])],
            "env": [[host.to_bytes(name), host.to_bytes(value)] for name, value in pairs],
            "descriptors": descriptors,
            "leadsGroup": bool(new_session) or group == 0,
            **({} if cwd is None else {"cwd": host.to_bytes(cwd)}),
            **({} if umask < 0 else {"umask": umask}),
        })
    except OSError as error:
        raise OSError(error.errno, error.strerror, args[0]) from None

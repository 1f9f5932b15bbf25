// All that the interpreter can ask of the world. `src/machine/` answers each from the sandbox.

/** The stock module's imports that stay. Every other becomes a call to `refuse`. */
export const KEPT = `
  __syscall_openat fd_close fd_read fd_pread fd_write fd_pwrite fd_seek fd_sync fd_fdstat_get __syscall_fdatasync
  __syscall_dup __syscall_dup3 __syscall_fcntl64 __syscall_ioctl __syscall_pipe __syscall_poll __syscall_getdents64
  __syscall_ftruncate64 __syscall_fstat64 _mmap_js _msync_js _munmap_js

  __syscall_stat64 __syscall_lstat64 __syscall_newfstatat __syscall_faccessat __syscall_readlinkat __syscall_mkdirat
  __syscall_rmdir __syscall_unlinkat __syscall_renameat __syscall_symlinkat __syscall_truncate64 __syscall_utimensat
  __syscall_chmod __syscall_fchmod __syscall_fchmodat2 __syscall_fchownat __syscall_fchown32
  __syscall_getcwd __syscall_chdir __syscall_fchdir __syscall_umask_js __syscall_statfs64

  clock_time_get clock_res_get emscripten_date_now emscripten_get_now _tzset_js _mktime_js

  environ_sizes_get environ_get random_get emscripten_resize_heap exit proc_exit _abort_js __call_sighandler
  _Py_emscripten_runtime _Py_CheckEmscriptenSignals_Helper
`
  .trim()
  .split(/\s+/);

/** Functions of the C library that become imports, since the stock ones spin, always fail, or answer otherwise than glibc. */
export const REPLACED = ["clock_nanosleep", "gmtime_r", "localtime_r", "strerror", "uname", "wcsftime"];

/** Functions that first call an import, which takes nothing. */
export const HOOKED = { Py_RunMain: "before_main", PyErr_SetFromErrnoWithFilenameObjects: "before_os_error" };

const EACCES = 2;
const EBADF = 8;
const ENOSYS = 52;
const EAI_AGAIN = -3;

/** Imports that become a function with this result, so that a script gets an exception which it can catch. */
export const CONSTANT = {
  __syscall_socket: -EACCES,
  __syscall_getsockname: -EBADF,
  getaddrinfo: EAI_AGAIN,
  getnameinfo: EAI_AGAIN,
  getprotobyname: 0,
  __syscall_mknodat: -ENOSYS,
  __syscall_fstatfs64: -ENOSYS,
  __syscall_fallocate: -ENOSYS,
  __syscall_fadvise64: 0,
  __syscall_getuid32_js: 1000,
  _dlopen_js: 0,
  _emscripten_system: -ENOSYS,
  emscripten_get_heap_max: -65_536,
  _try_fcntl64: 0,
  __hiwire_deduplicate_new: null,
  _emscripten_get_progname: undefined,
  _maybe_poll_async: null,
  _emscripten_runtime_keepalive_clear: undefined,
};

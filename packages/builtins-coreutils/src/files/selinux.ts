/** As on any Linux without SELinux, these are accepted and change nothing. */
export const SELINUX_OPTIONS = {
  context: { short: "Z", value: "CTX", optional: "long", help: "ignored: there is no SELinux" },
} as const;

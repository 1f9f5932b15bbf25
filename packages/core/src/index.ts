export { type Attributes, type Backend, type NewNode, type NodeInfo, SystemError } from "@sandshell/bashkit-vfs";
export type { AnalyzedCommand, AnalyzedRedirect, CommandPlace, ScriptAnalysis } from "./analysis/result.ts";
export { matchPaths } from "./expand/pathnames.ts";
export {
  type BuiltinCallback,
  type BuiltinContext,
  type BuiltinResult,
  bufferedCommand,
} from "./host/buffered-command.ts";
export type { FileContents } from "./host/contents.ts";
export type { Execution, ExecutionEvent, HostCall } from "./host/execution.ts";
export { type AsyncFileAccess, FileAccess, FileError } from "./host/file-access.ts";
export type { FileMetadata, FolderEntry } from "./host/file-operations.ts";
export { FileSystem, type FileSystemRealOptions } from "./host/file-system.ts";
export type { ExecEvent, Hooks, HttpEvent, ToolEvent, Verdict } from "./host/hooks.ts";
export { callWithContext, type HostContext } from "./host/lease.ts";
export {
  type ByteReader,
  type ByteWriter,
  type CommandContext,
  type CommandHandler,
  type CommandStatus,
  liveCommand,
} from "./host/live-command.ts";
export type { Sink } from "./host/streams.ts";
export { setMemoryCeiling } from "./kernel/ceiling.ts";
export { ExecutionProfile, type Limits } from "./kernel/limits.ts";
export * from "./kit/index.ts";
export type { AppliedChanges, RefusedChange } from "./mounts/apply.ts";
export type { FileChange } from "./mounts/changes.ts";
export type { FileLoader } from "./mounts/lazy-files.ts";
export type { MountInfo, MountOptions, MountSource } from "./mounts/mount.ts";
export type { ApplyOptions, ChangesOptions } from "./mounts/overlays.ts";
export { Bash } from "./session/bash.ts";
export type { Console } from "./session/interactive.ts";
export type { BashOptions, ExecuteOptions } from "./session/options.ts";
export type { SessionOverview } from "./session/overview.ts";
export { BashError, type ExecResult } from "./session/result.ts";
export type { ShellState } from "./session/shell-state.ts";
export { type Rules as OptionRules, validate as validateOptions } from "./session/validate.ts";
export type { SessionDiff } from "./snapshot/diff.ts";
export { SnapshotError, type SnapshotErrorCode } from "./snapshot/error.ts";
export { snapshotMeta, snapshotParents, snapshotPlanCheckout, snapshotReachable } from "./snapshot/history.ts";
export type { PackedCommit } from "./snapshot/index.ts";
export type { StoredObjects } from "./snapshot/objects.ts";
export type { CommitOptions, SnapshotOptions } from "./snapshot/options.ts";
export { BashSyntaxError, parse } from "./syntax/parse.ts";
export type { ParseOptions } from "./syntax/settings.ts";
export type * as Syntax from "./syntax/tree.ts";

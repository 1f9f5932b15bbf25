// Wires the shell to the page.
import { setMemoryCeiling } from "@sandshell/bashkit";
import { EXAMPLES, sampleSession } from "./sample.ts";
import { type Activity, CTRL_C, Shell } from "./shell.ts";
import { HOME } from "./text.ts";
import { addFiles, droppedFiles, type Upload } from "./uploads.ts";
import { byId, element } from "./views/dom.ts";
import { FileTree } from "./views/file-tree.ts";
import { openScreen } from "./views/screen.ts";
import { StepList } from "./views/step-list.ts";
import { Viewer } from "./views/viewer.ts";

const WELCOME = "\x1b[90mType a command, or pick an example.\x1b[m\r\n";
/** A full reset: colours, modes and the scrollback. */
const CLEAR = "\x1bc";
/** What a phone's keyboard lacks. */
const KEYS = { Tab: "\t", "↑": "\x1b[A", "↓": "\x1b[B", "|": "|", "Ctrl-C": CTRL_C, "Ctrl-D": "\x04" };

const ACTIVITY_NAMES: Record<Activity, string> = {
  ready: "ready",
  continuing: "waiting for more",
  running: "running",
  interrupted: "stopping",
  exited: "ended",
};

// The ceiling counts each fork in full, though ours share nearly everything. `maxMemory` still bounds the session.
setMemoryCeiling(Number.POSITIVE_INFINITY);

const xterm = openScreen(byId("screen"), byId("undo"));
const viewer = new Viewer();
const tree = new FileTree(byId("tree"), (path) => {
  void viewer.showFile(shell.timeline.present, path);
  viewer.reveal();
});
const steps = new StepList(byId("steps"), (step, change) => {
  void viewer.showChange(step, change);
  viewer.reveal();
});

xterm.write(WELCOME);
const shell = new Shell(sampleSession(), {
  write: (data) => new Promise<void>((shown) => xterm.write(data, shown)),
  refresh,
});
let shownStep = shell.timeline.done.at(-1);
showReadme();

function showReadme(): void {
  shownStep = undefined;
  void viewer.showFile(shell.timeline.present, `${HOME}/README.md`);
}

function refresh(): void {
  const { activity, isBusy, timeline } = shell;
  document.body.dataset.activity = activity;
  byId("activity").textContent = ACTIVITY_NAMES[activity];
  byId("stop-label").textContent = activity === "interrupted" ? "Force stop" : "Stop";
  // Not `disabled`, which would drop the focus of whoever has just pressed the button.
  byId("undo").ariaDisabled = `${isBusy || timeline.done.length === 0}`;
  byId("redo").ariaDisabled = `${isBusy || timeline.undone.length === 0}`;
  if (isBusy) return;
  const step = timeline.done.at(-1);
  steps.show(timeline);
  tree.show(timeline.present, step?.changes ?? []);
  if (step === shownStep) return;
  shownStep = step;
  const change = timeline.undone.length === 0 && step?.changes.find(({ isFolder }) => !isFolder);
  void (step && change ? viewer.showChange(step, change) : viewer.showFile(timeline.present));
}

async function upload(files: AsyncIterable<Upload> | Iterable<Upload>): Promise<void> {
  const notify = (text: string): void => byId("notice").replaceChildren(element("span", {}, text));
  if (shell.isBusy) notify("The files will be added when the command ends.");
  notify(await addFiles(shell, files).catch((error: Error) => `Nothing was added: ${error.message}`));
}

shell.resize(xterm.cols);
xterm.onResize(({ cols }) => shell.resize(cols));
xterm.onData((keys) => shell.send(keys));

/** On a phone, the focus would bring the keyboard up over the output. */
function focusTerminal(): void {
  if (matchMedia("(pointer: fine)").matches) xterm.focus();
  xterm.scrollToBottom();
}

function onPress(button: HTMLElement, action: () => void): HTMLElement {
  button.onclick = () => {
    action();
    focusTerminal();
  };
  return button;
}

for (const [name, command] of Object.entries(EXAMPLES))
  byId("examples").append(onPress(element("button", { title: command }, name), () => shell.run(command)));
for (const [name, keys] of Object.entries(KEYS))
  byId("keys").append(onPress(element("button", {}, name), () => shell.send(keys)));
// The keyboard stays up only while the terminal keeps the focus.
byId("keys").onmousedown = (event) => event.preventDefault();

onPress(byId("stop"), () => shell.stop());
onPress(byId("reset"), () => {
  xterm.write(CLEAR + WELCOME);
  shell.startOver(sampleSession());
  showReadme();
});
byId("undo").onclick = () => shell.undo();
byId("redo").onclick = () => shell.redo();

const picker = byId<HTMLInputElement>("picker");
byId("add").onclick = () => picker.click();
picker.onchange = () => {
  void upload(Array.from(picker.files!, (file) => [file.name, file] as const));
  picker.value = "";
};

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") === true;
document.ondragover = (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
};
document.ondragleave = () => document.body.classList.remove("dropping");
document.ondrop = (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  void upload(droppedFiles(event.dataTransfer!));
};

focusTerminal();

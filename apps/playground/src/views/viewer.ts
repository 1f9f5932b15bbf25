import type { Bash } from "@sandshell/bashkit";
import { type Preview, previewChange, previewFile, type Row } from "../preview.ts";
import { shortPath, sizeOf } from "../text.ts";
import type { Change, Step } from "../timeline.ts";
import { byId, element } from "./dom.ts";

/** Shows a file as it is now, or what one step did to it. */
export class Viewer {
  private readonly title = byId("viewer-title");
  private readonly contents = byId("contents");
  private readonly download = byId<HTMLButtonElement>("download");
  private latest: Promise<Preview> | undefined;
  private path = "";

  showFile(session: Bash, path = this.path): Promise<void> {
    return this.show(path, previewFile(session, path));
  }

  showChange(step: Step, change: Change): Promise<void> {
    return this.show(change.path, previewChange(step, change), change.kind);
  }

  reveal(): void {
    this.contents.parentElement!.scrollIntoView({ block: "nearest" });
  }

  private async show(path: string, preview: Promise<Preview>, change?: Change["kind"]): Promise<void> {
    if (path !== this.path || change) this.contents.scrollTo(0, 0);
    this.path = path;
    this.latest = preview;
    const { rows, bytes } = await preview;
    if (this.latest !== preview) return;
    this.title.replaceChildren(
      element("span", { className: "name" }, shortPath(path)),
      element("span", { className: `tag ${change ?? ""}` }, change ?? (bytes ? sizeOf(bytes.length) : "")),
    );
    this.contents.replaceChildren(element("div", { className: "rows" }, ...rows.map(rowOf)));
    this.download.hidden = !bytes;
    this.download.onclick = () => save(path.split("/").at(-1)!, bytes!);
  }
}

function rowOf({ kind, text, number }: Row): HTMLElement {
  const row = element("div", { className: `row ${kind}` }, text);
  row.dataset.number = `${number ?? ""}`;
  return row;
}

function save(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

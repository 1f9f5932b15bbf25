import { Quota } from "@sandshell/bashkit-base";
import { describeBackend } from "../../test/backend-contract.ts";
import { MemoryBackend } from "../memory/memory-backend.ts";
import { Layers } from "./layers.ts";
import { OverlayBackend } from "./overlay-backend.ts";

describeBackend("an overlay", () => new OverlayBackend(new Layers(new MemoryBackend(), new Quota(2 ** 24, "files"))));

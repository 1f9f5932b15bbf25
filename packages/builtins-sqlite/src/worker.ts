import { serve } from "@sandshell/bashkit-guest/worker";
import { Engine } from "./engine/engine.ts";
import { loadModule } from "./node/load.ts";
import type { Invocation } from "./options.ts";
import { main } from "./shell/main.ts";
import type { StorageCalls } from "./storage/calls.ts";

const module = loadModule();

serve<Invocation, StorageCalls>((guest) => main(new Engine(module, guest)));

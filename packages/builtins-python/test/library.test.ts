import { expect, test } from "vitest";
import { run } from "./session.ts";

test("no import from the library has to compile", async () => {
  const code = `
import sys
compiled = []
sys.addaudithook(lambda event, args: event == "compile" and str(args[1]).endswith(".py") and compiled.append(args[1]))
import argparse, json, pwd, subprocess, xml.etree.ElementTree
print(compiled)`;
  expect((await run(code)).stdout).toBe("[]\n");
});

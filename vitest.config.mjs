import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

// `npm test` needs only Node. What needs a browser, another runtime or the registry is left to `npm run e2e`.
// The timeouts are there to end a hang, and leave room for a slow, busy machine.
const suites = {
  test: { include: ["{packages,apps,tooling}/**/*.test.{ts,mjs}"], testTimeout: 3 * MINUTE, hookTimeout: 3 * MINUTE },
  e2e: { include: ["{packages,apps,tooling}/**/*.e2e.mjs"], testTimeout: 15 * MINUTE, hookTimeout: 15 * MINUTE },
};

export default defineConfig(({ mode }) => ({
  test: {
    ...suites[mode],
    // Some cases race two real timers, as `timeout 0.05 sleep 5` does, and a shared machine can stall for longer.
    retry: process.env.CI ? 2 : 0,
    // Built packages load as they do for users, not through Vite's transform.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
}));

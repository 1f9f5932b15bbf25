import { defineConfig } from "vitest/config";

// `npm test` needs only Node. What needs a browser, another runtime or the registry is left to `npm run e2e`.
const suites = {
  test: { include: ["{packages,apps,tooling}/**/*.test.{ts,mjs}"], testTimeout: 60_000 },
  e2e: { include: ["{apps,tooling}/**/*.e2e.mjs"], testTimeout: 600_000, hookTimeout: 600_000 },
};

export default defineConfig(({ mode }) => ({
  test: {
    ...suites[mode],
    // Built packages load as they do for users, not through Vite's transform.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
}));

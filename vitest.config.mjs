import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tooling}/**/*.test.{ts,mjs}"],
    testTimeout: 60_000,
    // Built packages load as they do for users, not through Vite's transform.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});

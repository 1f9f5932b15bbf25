packages:
  - packages/*
  - apps/*
  - tooling/*

# The root has no devDependencies, which npm would install for anyone who takes this repository
# from a git URL. The tools live in tooling/ and are hoisted instead.
publicHoistPattern:
  - "@biomejs/biome"
  - "@changesets/cli"
  - "@types/node"
  - esbuild
  - fast-check
  - turbo
  - typescript
  - vitest

# pnpm waits a day for a new release when it chooses versions. Asking again at each install would let one commit pass or
# fail by the hour.
trustLockfile: true

allowBuilds:
  cpu-features: false
  esbuild: false
  ssh2: false

permissions:
  ai:
    skills: false

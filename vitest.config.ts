import { defineConfig } from "vitest/config";

const FOLDERS = ["{packages,apps}/*/{src,test}", "scripts"];
const ALL = FOLDERS.map((folder) => `${folder}/**/*.test.ts`);
const LIVE = FOLDERS.map((folder) => `${folder}/**/*.live.test.ts`);

export default defineConfig({
  // The "bun" condition points each workspace package at its source, so tests need no build.
  ssr: { resolve: { conditions: ["bun", "node"] } },
  test: {
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ALL,
          exclude: LIVE,
          testTimeout: 60_000,
        },
      },
      { extends: true, test: { name: "live", include: LIVE, testTimeout: 180_000, hookTimeout: 300_000 } },
    ],
  },
});

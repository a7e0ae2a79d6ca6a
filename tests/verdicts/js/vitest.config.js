import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  define: { __EDITION__: JSON.stringify("demo") },
  resolve: { alias: { "@": fileURLToPath(new URL("./mocked", import.meta.url)) } },
  test: { globals: true, setupFiles: ["./mocked/setup.js"], env: { LIVES: "3" }, reporters: "dot" },
});

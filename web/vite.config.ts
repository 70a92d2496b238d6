import { defineConfig } from "vite";
import { languages } from "./build/languages.ts";
import { offline } from "./build/offline.ts";

export default defineConfig({
  base: "./",
  plugins: [languages(), offline],
  worker: { format: "es" },
  build: { target: "es2022" },
  server: { fs: { allow: [".."] } },
});

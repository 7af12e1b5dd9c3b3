/** What is too new among the functions that the page calls, found by tsc, which knows each type. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { lack } from "./support.js";

/** ES2021, and `at` and `hasOwn`, which web/fallbacks/ supplies. */
const LANGUAGE = ["es2021", "es2022.array", "es2022.object", "es2022.error"];
/** The comment that links a declaration to MDN, and the declaration if it is of one line. */
const MEMBER = /docs\/Web\/API\/([\w/]+)\)\s*\*\/\n(.*;)$/gm;
const CONSTRUCTOR = /^declare var (\w+): \{$/gm;

const tsc = (...flags) =>
  spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { encoding: "utf8" });

/** What workers have too is filed apart from the window. */
const lacksMember = (page) =>
  lack(`api.${page.replace("/", ".")}`) || lack(`api.${page.replace("Window/", "")}`);

/** TypeScript's declarations of the DOM, less whatever an old browser lacks. */
function oldDom() {
  const libraries = tsc("--listFilesOnly", "-p", ".").stdout.split(/\r?\n/);
  return readFileSync(
    libraries.find((path) => path.endsWith("lib.dom.d.ts")),
    "utf8",
  )
    .replaceAll("\r", "")
    .replace(MEMBER, (whole, page) => (lacksMember(page) ? "*/" : whole))
    .replace(CONSTRUCTOR, (whole, name) =>
      lack(`api.${name}`) ? `declare var No${name}: {` : whole,
    );
}

/**
 * @param {string} folder of scripts that pass tsc as it is usually run
 * @returns {string[]} tsc's complaints
 */
export function checkInterfaces(folder) {
  const scratch = mkdtempSync(join(tmpdir(), "old-browsers-"));
  const project = {
    extends: resolve("tsconfig.json"),
    compilerOptions: { lib: LANGUAGE, skipLibCheck: true },
    include: [resolve(folder), "dom.d.ts"],
  };
  writeFileSync(join(scratch, "dom.d.ts"), oldDom());
  writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify(project));
  const { stdout, stderr } = tsc("-p", scratch);
  rmSync(scratch, { recursive: true });
  return `${stdout}${stderr}`.split(/\r?\n/).filter(Boolean);
}

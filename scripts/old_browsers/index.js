/** `node scripts/old_browsers [folder]` fails if the page needs what the oldest browsers lack. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkInterfaces } from "./interfaces.js";
import { checkStyles } from "./styles.js";
import { checkSyntax } from "./syntax.js";

const folder = process.argv[2] ?? "src/battleship";

function check(path) {
  if (path.endsWith(".css")) return checkStyles(readFileSync(path, "utf8"));
  if (!path.endsWith(".js")) return [];
  return checkSyntax(readFileSync(path, "utf8"), basename(path) === "launch.js");
}

const problems = readdirSync(folder, { recursive: true })
  .map((name) => join(folder, name))
  .flatMap((path) => check(path).map(([line, problem]) => `${path}:${line}: ${problem}`))
  .concat(checkInterfaces(folder));

if (problems.length) {
  console.log(problems.join("\n"));
  console.log(
    "Too new. Do without, give it a fallback, or excuse it in scripts/old_browsers/support.js.",
  );
  process.exitCode = 1;
}

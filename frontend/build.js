// Builds the bundle that the integration serves. With --check, fails if that bundle is stale.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const BUNDLE = "../custom_components/spark/www/spark-cards.js";
const MOST_GZIPPED_BYTES = 120_000;

const languages = Object.fromEntries(
  readdirSync("strings")
    .sort()
    .map((file) => [basename(file, ".json"), JSON.parse(readFileSync(`strings/${file}`, "utf8"))]),
);

const [{ text }] = buildSync({
  entryPoints: ["src/index.ts"],
  define: { LANGUAGES: JSON.stringify(languages) },
  bundle: true,
  minify: true,
  format: "esm",
  // Wall tablets are often old ones.
  target: ["chrome105", "safari16", "firefox110"],
  write: false,
}).outputFiles;

function fail(message) {
  console.error(message);
  process.exit(1);
}

const gzipped = gzipSync(text).length;
if (gzipped > MOST_GZIPPED_BYTES) fail(`The bundle has grown to ${gzipped} bytes gzipped.`);
if (!process.argv.includes("--check")) writeFileSync(BUNDLE, text);
if (readFileSync(BUNDLE, "utf8") !== text) fail("The bundle is stale. Run: npm run build");
console.log(`The bundle is fresh, and ${gzipped} bytes gzipped.`);

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

function read(file) {
  const areas = Object.entries(JSON.parse(readFileSync(`strings/${file}`, "utf8")));
  return new Map(
    areas.flatMap(([area, texts]) =>
      Object.entries(texts).map(([name, text]) => [`${area}.${name}`, text]),
    ),
  );
}

const english = read("en.json");
const blanks = (text) => new Set(text.match(/\{\w+\}/g));

test("every key that the source names has its English", () => {
  const files = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const source = files.map((file) => readFileSync(`src/${file}`, "utf8")).join();
  const keys = [...source.matchAll(/"([a-z]+\.[a-z_]+)"/g)].map(([, key]) => key);
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key) => !english.has(key)),
    [],
  );
});

test("a translation has only English's keys, with the same blanks", () => {
  for (const [key, text] of readdirSync("strings").flatMap((file) => [...read(file)])) {
    assert.ok(english.has(key), key);
    assert.deepEqual(blanks(text), blanks(english.get(key)), key);
  }
});

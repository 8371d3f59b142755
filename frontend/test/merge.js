import assert from "node:assert/strict";
import { test } from "node:test";
import { merge } from "../src/parent/routines/merge";

const routine = (ids, changes = {}) => ({
  name: "Morning",
  steps: [...ids].map((id) => ({ id, label: id, ...changes[id] })),
});
const order = ({ routine }) => routine.steps.map(({ id }) => id).join("");

test("one parent's reordering and the other's new step both stay", () => {
  const merged = merge(routine("abc"), routine("abXc"), routine("cab"));
  assert.equal(order(merged), "cabX");
  assert.deepEqual(merged.clashes, []);
});

test("a step that one removed and the other changed is kept, and reported", () => {
  const merged = merge(routine("ab"), routine("a"), routine("ab", { b: { cue: "New" } }));
  assert.equal(order(merged), "ab");
  assert.deepEqual(
    merged.clashes.map(({ key }) => key),
    ["kept"],
  );
});

test("in any two edits, every change is kept or reported", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const edited = (base, who) => {
    const steps = structuredClone(base.steps);
    for (let edit = below(4); edit > 0; edit--) {
      const place = below(steps.length);
      [
        () => steps.splice(place, 1),
        () => steps.splice(place, 0, { id: who + edit, label: who + edit }),
        () => steps.splice(below(steps.length), 0, ...steps.splice(place, 1)),
        () => Object.assign(steps[place], { cue: who }),
      ][below(4)]();
    }
    return { ...base, steps };
  };
  for (let round = 0; round < 2000; round++) {
    const base = routine("abcde");
    const [mine, theirs] = [edited(base, "mine"), edited(base, "theirs")];
    const { routine: merged, clashes } = merge(base, mine, theirs);
    const find = (id) => merged.steps.find((step) => step.id === id);
    const reported = (id) => clashes.some(({ step }) => step?.id === id);
    assert.equal(new Set(merged.steps.map(({ id }) => id)).size, merged.steps.length);
    for (const side of [mine, theirs]) {
      for (const { id, cue } of side.steps) {
        if (id.length > 1) assert.ok(find(id));
        if (cue) assert.ok(find(id).cue === cue || reported(id));
      }
      for (const { id } of base.steps.filter(({ id }) => !side.steps.some((s) => s.id === id))) {
        assert.ok(!find(id) || reported(id));
      }
    }
    assert.deepEqual(merge(base, mine, base).routine, mine);
    assert.deepEqual(merge(base, base, theirs).routine, theirs);
  }
});

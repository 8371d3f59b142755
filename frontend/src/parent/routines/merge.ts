import type { Routine, Step } from "./routine";

/** Something that both parents changed, each in their own way. */
export interface Clash {
  step?: Step;
  key: string;
  theirs: unknown;
}

/** An emptied field may be "" here and null on the server. */
const same = (one: unknown, other: unknown) =>
  JSON.stringify(one === "" ? null : (one ?? null)) ===
  JSON.stringify(other === "" ? null : (other ?? null));

const ids = (steps: Step[]) => steps.map((step) => step.id);
const find = (steps: Step[], id: string) => steps.find((step) => step.id === id);

/**
 * Join two edits of one routine. Where they clash, mine stands in the result and theirs is
 * listed. A step that one parent removed and the other changed is kept, as a clash.
 */
export function merge(base: Routine, mine: Routine, theirs: Routine) {
  const clashes: Clash[] = [];
  const steps = mergeOrder(ids(base.steps), ids(mine.steps), ids(theirs.steps), clashes).flatMap(
    (id) => mergeStep(find(base.steps, id), find(mine.steps, id), find(theirs.steps, id), clashes),
  );
  const settings = mergeFields(
    { ...base, steps },
    { ...mine, steps },
    { ...theirs, steps },
    clashes,
  );
  return { routine: settings, clashes };
}

function mergeFields<T extends object>(
  base: T,
  mine: T,
  theirs: T,
  clashes: Clash[],
  step?: Step,
): T {
  const merged = { ...theirs };
  for (const key of Object.keys({ ...base, ...mine }) as (keyof T & string)[]) {
    if (same(mine[key], base[key])) continue;
    if (!same(theirs[key], base[key]) && !same(theirs[key], mine[key])) {
      clashes.push({ step, key, theirs: theirs[key] });
    }
    merged[key] = mine[key];
  }
  return merged;
}

function mergeStep(
  base: Step | undefined,
  mine: Step | undefined,
  theirs: Step | undefined,
  clashes: Clash[],
): Step[] {
  if (base && mine && theirs) return [mergeFields(base, mine, theirs, clashes, mine)];
  const step = mine ?? theirs;
  if (!step || same(step, base)) return [];
  if (base) clashes.push({ step, key: mine ? "removed" : "kept", theirs: null });
  return [step];
}

/** The order of whoever reordered, with the other's steps after the ones that they followed. */
function mergeOrder(base: string[], mine: string[], theirs: string[], clashes: Clash[]): string[] {
  const agree = (one: string[], other: string[]) =>
    same(
      one.filter((id) => other.includes(id)),
      other.filter((id) => one.includes(id)),
    );
  if (!agree(base, mine) && !agree(base, theirs) && !agree(mine, theirs)) {
    clashes.push({ key: "order", theirs: null });
  }
  const [leader, follower] = agree(base, mine) ? [theirs, mine] : [mine, theirs];
  const order = [...leader];
  follower.forEach((id, place) => {
    if (!order.includes(id)) order.splice(order.indexOf(follower[place - 1] ?? "") + 1, 0, id);
  });
  return order;
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { feelingsByWeek, quietByHour, sumSteps } from "../src/parent/patterns/sums";

const DAY = 86_400;

test("a renamed step keeps its history, and one forgotten Done does not skew it", () => {
  const done = (step, seconds, reminders) => ({
    what: "step_done",
    routine: "m",
    step_id: "1",
    step,
    seconds,
    reminders,
  });
  const [sum, ...rest] = sumSteps([done("Old", 60, 0), done("Old", 9000, 2), done("New", 120, 1)]);
  assert.deepEqual([sum.label, sum.minutes, sum.reminders, rest], ["New", 2, 1, []]);
});

test("quiet is counted by the home's clock, across a clock change", () => {
  const records = ["2027-03-27T07:30Z", "2027-03-29T06:30Z"].map((at) => ({
    what: "quiet_started",
    at: Date.parse(at) / 1000,
  }));
  assert.equal(quietByHour(records, "Europe/London")[7], 2);
});

test("each feeling falls in its own week and group", () => {
  const felt = (feeling, day) => ({ what: "check_in", feeling, at: day * DAY });
  const weeks = feelingsByWeek([felt("good", 1), felt("angry", 7), felt("sad", 14)], 2, 14 * DAY);
  assert.deepEqual(
    weeks.map(({ counts }) => counts),
    [
      [1, 0, 0, 1],
      [0, 1, 0, 0],
    ],
  );
});

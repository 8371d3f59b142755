/** A record of the history. `at` is in Unix seconds. */
export interface Happening {
  at: number;
  what: string;
  routine?: string;
  routine_name?: string;
  step?: string;
  step_id?: string;
  seconds?: number;
  planned_seconds?: number | null;
  reminders?: number;
  feeling?: string;
}

export interface StepSum {
  label: string;
  routine: string;
  minutes: number;
  planned: number | null;
  reminders: number;
}

export const FEELING_GROUPS = {
  fine: ["good", "great", "okay", "excited"],
  low: ["tired", "bored", "sad", "not_good", "unsure"],
  uneasy: ["worried", "scared"],
  stormy: ["angry", "overwhelmed"],
};
const WEEK = 7 * 86_400;

/** Each step under its latest name. The median ignores the morning that nobody tapped Done. */
export function sumSteps(records: Happening[]): StepSum[] {
  const steps = new Map<string, Happening[]>();
  for (const record of records.filter(({ what }) => what === "step_done")) {
    const key = `${record.routine} ${record.step_id}`;
    if (!steps.get(key)?.push(record)) steps.set(key, [record]);
  }
  return [...steps.values()].map((times) => {
    const latest = times[times.length - 1] as Happening;
    return {
      label: latest.step ?? "",
      routine: latest.routine_name ?? "",
      minutes: median(times.map(({ seconds = 0 }) => seconds)) / 60,
      planned: latest.planned_seconds ? latest.planned_seconds / 60 : null,
      reminders: times.reduce((sum, { reminders = 0 }) => sum + reminders, 0) / times.length,
    };
  });
}

function median(values: number[]): number {
  const sorted = values.sort((one, other) => one - other);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** How often quiet began in each hour of the home's day. */
export function quietByHour(records: Happening[], timeZone: string): number[] {
  const clock = new Intl.DateTimeFormat("en", { hour: "numeric", hourCycle: "h23", timeZone });
  const hours = records
    .filter(({ what }) => what === "quiet_started")
    .map(({ at }) => Number(clock.format(at * 1000)));
  return Array.from({ length: 24 }, (_, hour) => hours.filter((each) => each === hour).length);
}

/** Check-ins in each group, for each seven days up to `until`, oldest first. */
export function feelingsByWeek(records: Happening[], weeks: number, until: number) {
  const checkIns = records.filter(({ what }) => what === "check_in");
  return Array.from({ length: weeks }, (_, week) => {
    const from = until - (weeks - week) * WEEK;
    const within = checkIns.filter(({ at }) => at > from && at <= from + WEEK);
    const counts = Object.values(FEELING_GROUPS).map(
      (group) => within.filter(({ feeling = "" }) => group.includes(feeling)).length,
    );
    return { from, counts };
  });
}

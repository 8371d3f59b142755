import { html } from "lit";
import { date, t } from "../../shared/words";
import { field, iconButton, segments, typed } from "../controls";
import { DAYS, type Schedule } from "./routine";

const DAY_TYPES = ["school", "holiday", "sick"];
const A_MONDAY = Date.UTC(2024, 0, 1);

const dayName = (day: string) =>
  date(A_MONDAY + DAYS.indexOf(day) * 86_400_000, { weekday: "short", timeZone: "UTC" });

const clock = (text: string) =>
  date(`2024-01-01T${text}Z`, { hour: "numeric", minute: "2-digit", timeZone: "UTC" });

export const newSchedule = (): Schedule => ({
  at: "07:00",
  leave_at: null,
  days: DAYS.slice(0, 5),
  day_types: ["school"],
});

export function describeSchedule({ at, leave_at, days }: Schedule): string {
  const named = {
    [DAYS.join()]: t("editor.every_day"),
    [DAYS.slice(0, 5).join()]: t("editor.weekdays"),
  };
  const when = at ? clock(at) : leave_at ? t("editor.leaving", { time: clock(leave_at) }) : "";
  return `${named[days.join()] ?? days.map(dayName).join(", ")} ${when}`;
}

/** The last one cannot be turned off, since a schedule needs a day. */
function toggled(all: string[], chosen: string[], one: string): string[] {
  const after = all.filter((each) => chosen.includes(each) !== (each === one));
  return after.length ? after : chosen;
}

export function scheduleForm(schedule: Schedule, set: (schedule?: Schedule) => void) {
  const timeField = (key: "at" | "leave_at") =>
    field(
      t(`field.${key}`),
      html`<input type="time" .value=${schedule[key] ?? ""} ?required=${!schedule.at && !schedule.leave_at}
        @change=${(event: Event) => set({ ...schedule, [key]: typed(event) || null })} />`,
    );
  const chips = (key: "days" | "day_types", all: string[], name: (each: string) => string) =>
    segments(
      t(`field.${key}`),
      all.map((each) => [each, name(each)]),
      schedule[key],
      (one) => set({ ...schedule, [key]: toggled(all, schedule[key], one) }),
    );
  return html`
    <div class="outlined stack">
      <div class="row" style="align-items: end">
        ${timeField("at")}${timeField("leave_at")}
        ${iconButton(t("editor.remove_schedule"), "close", () => set(undefined))}
      </div>
      ${chips("days", DAYS, dayName)}
      ${chips("day_types", DAY_TYPES, (each) => t(`days.${each}`))}
    </div>
  `;
}

import type { Child } from "../shared/types";
import { duration, t } from "../shared/words";

export type Sheet = "feelings" | "routines" | "body" | "timer" | "more";

/** A picture button. It either uses an ability or opens a sheet of more pictures. */
export interface Choice {
  label: string;
  icon: string;
  hue: string;
  ability?: string;
  args?: object;
  sheet?: Sheet;
  disabled?: boolean;
}

type Does = Omit<Choice, "label" | "icon" | "hue">;

function choice(key: string, icon: string, hue: string, does: string | Does): Choice {
  const rest = typeof does === "string" ? { ability: does } : does;
  return { label: t(key), icon: `mdi:${icon}`, hue, ...rest };
}

const sense = (name: string) => ({ ability: "sensory_check", args: { sense: name } });
const inRoutine = (child: Child, ability: string) => ({ ability, disabled: !child.routine });

/** Always the same buttons in the same order, since a child finds them by place. */
export function dock(child: Child): Choice[] {
  const rest = { ability: "suggest_activity", args: { energy: "low" } };
  return [
    choice("tap.help", "hand-back-right", "amber", "ask_for_help"),
    choice("tap.quiet", "weather-night", "violet", "start_quiet"),
    choice("tap.break", "sofa-single", "violet", child.routine ? "pause_routine" : rest),
    choice("tap.breathe", "weather-windy", "blue", "breathe"),
    choice("tap.stuck", "puzzle", "teal", "get_unstuck"),
    choice("tap.more_time", "timer-sand", "teal", inRoutine(child, "add_time")),
    choice("tap.too_loud", "headphones", "plum", sense("noise")),
    choice("tap.hurts", "bandage", "plum", "report_pain"),
    choice("tap.feelings", "emoticon-outline", "plum", { sheet: "feelings" }),
    choice("tap.activities", "palette", "green", "suggest_activity"),
    choice("tap.routines", "play-circle", "green", { sheet: "routines" }),
    choice("tap.more", "dots-horizontal", "blue", { sheet: "more" }),
  ];
}

export const FEELINGS: [name: string, icon: string, hue: string][] = [
  ["good", "emoticon-happy-outline", "green"],
  ["excited", "emoticon-excited-outline", "green"],
  ["okay", "emoticon-neutral-outline", "green"],
  ["tired", "sleep", "blue"],
  ["bored", "timer-sand-empty", "blue"],
  ["sad", "emoticon-cry-outline", "blue"],
  ["worried", "emoticon-confused-outline", "violet"],
  ["scared", "emoticon-frown-outline", "violet"],
  ["angry", "emoticon-angry-outline", "amber"],
  ["overwhelmed", "weather-tornado", "amber"],
  ["not_good", "emoticon-sad-outline", "plum"],
  ["unsure", "help-circle-outline", "plum"],
];

const SENSES = {
  noise: "headphones",
  light: "white-balance-sunny",
  itch: "tshirt-crew",
  hunger: "food-apple",
  thirst: "cup-water",
  heat: "thermometer-high",
  cold: "snowflake",
  tiredness: "bed",
};

export const SHEETS: Record<Sheet, (child: Child) => Choice[]> = {
  feelings: () =>
    FEELINGS.map(([feeling, icon, hue]) =>
      choice(`feeling.${feeling}`, icon, hue, { ability: "check_in", args: { feeling } }),
    ),
  body: () =>
    Object.entries(SENSES).map(([name, icon]) =>
      choice(`sense.${name}`, icon, "plum", sense(name)),
    ),
  routines: (child) =>
    child.routines.map(({ id, name, icon }) => ({
      label: name,
      icon: icon ?? "mdi:format-list-checks",
      hue: "teal",
      ability: "start_routine",
      args: { routine: id },
    })),
  timer: (child) => [
    ...[1, 2, 5, 10, 15, 20, 30].map((minutes, place) => ({
      label: duration(minutes),
      icon: `mdi:circle-slice-${place + 1}`,
      hue: "blue",
      ability: "start_timer",
      args: { seconds: minutes * 60 },
    })),
    choice("tap.cancel_timer", "timer-off-outline", "violet", {
      ability: "cancel_timer",
      disabled: !child.timers.length,
    }),
  ],
  more: (child) => [
    choice("tap.body", "human-handsup", "plum", { sheet: "body" }),
    choice("tap.skip", "debug-step-over", "teal", inRoutine(child, "skip_step")),
    choice("tap.stop_routine", "stop-circle-outline", "teal", inRoutine(child, "stop_routine")),
    choice("tap.celebrate", "party-popper", "green", "celebrate"),
    choice("tap.timer", "timer-outline", "blue", { sheet: "timer" }),
    choice("tap.time", "clock-outline", "blue", "tell_time"),
    choice("tap.today", "calendar-today", "blue", "read_calendar"),
    choice("tap.weather", "weather-partly-cloudy", "blue", "tell_weather"),
    choice("tap.water", "cup-water", "green", "record_water"),
    choice("tap.medicine", "pill", "green", "report_medicine"),
    choice("tap.privacy", "eye-outline", "violet", "explain_privacy"),
    choice("tap.stop", "volume-off", "violet", "stop"),
  ],
};

export const answers = () => [
  choice("tap.yes", "thumb-up", "green", "yes"),
  choice("tap.no", "thumb-down", "violet", "no"),
];

import type { Hass } from "./types";

type Strings = Record<string, Record<string, string> | undefined>;

/** Each file in strings/, by language. The build fills this in. */
declare const LANGUAGES: Record<string, Strings | undefined>;

let language = document.documentElement.lang || "en";
let clockOptions: Intl.DateTimeFormatOptions = {};
let clockLanguage: string | undefined;

/** Follow the user's language, and the home's time zone rather than the tablet's. */
export function followLocale({ locale, config }: Hass): void {
  const hourCycle = ({ "12": "h12", "24": "h23" } as const)[locale.time_format];
  language = locale.language;
  clockLanguage = locale.time_format === "system" ? undefined : language;
  clockOptions = { timeZone: config.time_zone, hourCycle };
}

export function translation(key: string): string | undefined {
  const [area = "", name = ""] = key.split(".");
  return [language, language.split("-")[0] ?? "", "en"]
    .map((each) => LANGUAGES[each]?.[area]?.[name])
    .find(Boolean);
}

/** The text for `area.name`. A name that the cards do not know yet is shown as it is. */
export function t(key: string, blanks: Record<string, unknown> = {}): string {
  const text = translation(key) ?? key.slice(key.indexOf(".") + 1).replaceAll("_", " ");
  return text.replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank] ?? ""));
}

export function date(at: string | number, options: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(clockLanguage, { ...clockOptions, ...options });
}

export const time = (at: string | number) => date(at, { hour: "numeric", minute: "2-digit" });

export const dayAndTime = (at: string | number) =>
  `${date(at, { weekday: "short", day: "numeric", month: "short" })}, ${time(at)}`;

export function amount(value: number, unit?: string): string {
  const options = unit ? ({ style: "unit", unit } as const) : {};
  return value.toLocaleString(language, { maximumFractionDigits: 1, ...options });
}

export function duration(minutes: number): string {
  if (minutes < 60) return amount(minutes, "minute");
  const rest = Math.round(minutes % 60);
  return `${amount(Math.floor(minutes / 60), "hour")} ${rest ? amount(rest, "minute") : ""}`.trim();
}

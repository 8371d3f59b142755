import type { Connection } from "home-assistant-js-websocket";

export interface Device {
  id: string;
  name: string | null;
  model: string | null;
  identifiers: [string, string][];
}

/** The part of Home Assistant's `hass` object that the cards use. */
export interface Hass {
  connection: Connection;
  devices: Record<string, Device>;
  config: { time_zone: string };
  locale: { language: string; time_format: string };
  themes: { darkMode: boolean };
  fetchWithAuth(path: string, init?: RequestInit): Promise<Response>;
  loadBackendTranslation(
    category: string,
    domain: string,
  ): Promise<(key: string, blanks?: object) => string>;
}

export interface Pictured {
  icon?: string | null;
  photo?: string | null;
}

export interface StepView extends Pictured {
  id: string;
  label: string;
}

export interface Breathing {
  ends_at: string;
  phases: { phase: "in" | "hold" | "out" | "rest"; starts_at: string; seconds: number }[];
}

export interface Timer {
  id: string;
  ends_at: string;
  seconds: number;
}

/** One child in `spark/subscribe`. Times are ISO strings on the server's clock. */
export interface Child {
  device_id: string;
  name: string;
  agent: string | null;
  changes: number;
  revisions: Record<string, number>;
  activity: "idle" | "listening" | "thinking" | "speaking";
  asks: string | null;
  mood: string;
  asleep: boolean;
  day_type: string;
  quiet: boolean;
  quiet_since: string | null;
  needs_adult: boolean;
  adult: "reaching" | "unreached" | "answered" | null;
  breathing: Breathing | null;
  robot: string | null;
  body_online: boolean;
  routines: { id: string; name: string; icon: string | null }[];
  routine: string | null;
  routine_name: string | null;
  step: number | null;
  steps: number;
  current_step: StepView | null;
  next_step: StepView | null;
  paused: boolean;
  stalled: boolean;
  step_ends_at: string | null;
  step_seconds: number | null;
  paused_seconds_left: number | null;
  undo_finish_until: string | null;
  next_start: { routine_name: string; at: string } | null;
  next_transition: { name: string | null; at: string; leaving: boolean } | null;
  timers: Timer[];
}

export interface Failure {
  code?: string | number;
  message?: string;
  translation_key?: string;
  translation_placeholders?: object;
}

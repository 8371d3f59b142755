export interface Step {
  id: string;
  label: string;
  cue?: string;
  praise?: string;
  smaller?: string;
  icon?: string | null;
  photo?: string | null;
  minutes?: number | null;
  essential?: boolean;
  ends_itself?: boolean;
  script?: string | null;
  done_when?: string | null;
  done_state?: string | null;
}

export interface Schedule {
  at: string | null;
  leave_at: string | null;
  days: string[];
  day_types: string[];
}

/** As `list_routines` gives it and `save_routine` takes it. A new one has revision 0 and no id. */
export interface Routine {
  id: string;
  revision: number;
  name: string;
  icon: string | null;
  reminders: number;
  fade_cues: boolean;
  schedules: Schedule[];
  steps: Step[];
}

export const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
export const UNSAVED = { id: "", revision: 0 };

let drafted = 0;

/** The server gives the step its lasting id. */
export const newStep = (): Step => ({ id: `new-${++drafted}`, label: "" });

export const newRoutine = (): Routine => ({
  ...UNSAVED,
  name: "",
  icon: null,
  reminders: 2,
  fade_cues: false,
  schedules: [],
  steps: [newStep()],
});

export const minutesOf = ({ steps }: Routine) =>
  steps.reduce((sum, step) => sum + (step.minutes ?? 0), 0);

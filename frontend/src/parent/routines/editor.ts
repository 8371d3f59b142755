import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { picture } from "../../shared/picture";
import { icon } from "../../shared/theme";
import type { Hass } from "../../shared/types";
import { amount, t } from "../../shared/words";
import { button, field, fileButton, hint, section, segments, toggle, typed } from "../controls";
import { parentStyles } from "../styles";
import { ICON, LINKS, loadHaForm, pickers } from "./ha-form";
import { newStep, type Routine, type Schedule, type Step } from "./routine";
import { newSchedule, scheduleForm } from "./schedule";

/** What the editor needs of its card. */
export interface Desk {
  change(routine: Routine): void;
  preview(step: Step): void;
  upload(file: File): Promise<string | undefined>;
}

const styles = css`
  form { display: flex; flex-direction: column; gap: 20px; }
  :host { --hue: inherit; --on-hue: inherit; --teal: inherit; --wash: inherit; }
  ha-form { --secondary-text-color: var(--ink); }
  .outlined, li { border: 1px solid var(--line); border-radius: 16px; }
  .outlined { padding: 12px; }
  ol { gap: 6px; }
  li { content-visibility: auto; contain-intrinsic-size: auto 54px; }
  li > .row { gap: 2px; padding: 6px 2px; }
  li:focus-within { content-visibility: visible; }
  li.held { border-color: var(--hue); box-shadow: 0 4px 16px rgb(0 0 0 / 0.15); }
  .handle { width: 32px; cursor: grab; touch-action: none; }
  li > .row input { padding-inline: 8px; border-color: transparent; background: none; text-overflow: ellipsis; }
  li > .row input:hover, li > .row input:placeholder-shown { background: var(--wash); }
  .minutes { display: flex; align-items: center; flex: none; gap: 3px; }
  li > .row .minutes input { width: 42px; padding-inline: 4px; text-align: end; appearance: textfield; }
  ::-webkit-inner-spin-button { display: none; }
  .more { padding: 4px 12px 12px; }
`;

/** The form for one routine. Its card keeps the draft and saves it. */
@customElement("spark-routine-editor")
export class RoutineEditor extends LitElement {
  static override styles = [parentStyles, styles];

  @property({ attribute: false }) hass!: Hass;
  @property({ attribute: false }) routine!: Routine;
  @property({ attribute: false }) desk!: Desk;
  @property() child = "";
  @state() private opened?: string;
  @state() private held?: string;
  @state() private announcement = "";

  override connectedCallback(): void {
    super.connectedCallback();
    loadHaForm();
  }

  reportValidity(): boolean {
    return this.renderRoot.querySelector("form")?.reportValidity() ?? false;
  }

  private set(changes: Partial<Routine>): void {
    this.routine = { ...this.routine, ...changes };
    this.desk.change(this.routine);
  }

  private setStep(id: string, changes: Partial<Step>): void {
    this.set({
      steps: this.routine.steps.map((step) => (step.id === id ? { ...step, ...changes } : step)),
    });
  }

  private get rows(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll("li")];
  }

  /** Put a step at a place in the list, whether or not it is in it yet. */
  private async place(step: Step, place: number, focus: string): Promise<void> {
    const steps = this.routine.steps.filter(({ id }) => id !== step.id);
    if (place < 0 || place > steps.length) return;
    steps.splice(place, 0, step);
    this.set({ steps });
    this.announcement = t("now.step", { step: place + 1, steps: steps.length });
    await this.updateComplete;
    this.rows[place]?.querySelector<HTMLElement>(focus)?.focus();
  }

  private nudge(event: KeyboardEvent, step: Step, place: number): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    this.place(step, place + by, ".handle");
  }

  /** Listens on the window, since moving a row in the page ends its hold on the pointer. */
  private drag(step: Step): void {
    const dragging = new AbortController();
    const { signal } = dragging;
    const move = ({ clientY }: PointerEvent) => {
      const from = this.routine.steps.indexOf(step);
      const others = this.rows.filter((_, place) => place !== from);
      const boxes = others.map((row) => row.getBoundingClientRect());
      const to = boxes.filter(({ top, height }) => top + height / 2 < clientY).length;
      if (to !== from) this.place(step, to, ".handle");
    };
    const drop = () => {
      dragging.abort();
      this.held = undefined;
    };
    this.held = step.id;
    window.addEventListener("pointermove", move, { signal });
    window.addEventListener("pointerup", drop, { signal });
    window.addEventListener("pointercancel", drop, { signal });
  }

  private async addPhoto(step: Step, file: File): Promise<void> {
    const photo = await this.desk.upload(file);
    if (photo) this.setStep(step.id, { photo });
  }

  protected override render() {
    const { name, steps, reminders, fade_cues } = this.routine;
    const counts = [0, 1, 2, 3, 4, 5].map((count): [number, string] => [count, amount(count)]);
    return html`
      <form @submit=${(event: Event) => event.preventDefault()}>
        <div class="stack">
          ${field(t("field.name"), html`<input required maxlength="100" .value=${name} @input=${(event: Event) => this.set({ name: typed(event) })} />`)}
          ${pickers(this.hass, this.routine, ICON, (changes) => this.set(changes))}
        </div>
        ${section(
          t("editor.steps"),
          html`
            <ol class="stack">${repeat(
              steps,
              ({ id }) => id,
              (step, place) => this.renderStep(step, place),
            )}</ol>
            ${button(t("editor.add_step"), "plus", () => this.place(newStep(), steps.length, "input"))}
            <p class="unseen" aria-live="polite">${this.announcement}</p>
          `,
        )}
        ${section(t("field.schedules"), this.renderSchedules())}
        ${section(
          t("field.reminders"),
          html`
            ${segments(t("field.reminders"), counts, [reminders], (reminders) => this.set({ reminders }))}
            ${toggle(t("field.fade_cues"), fade_cues, (fade_cues) => this.set({ fade_cues }))}
          `,
        )}
      </form>
    `;
  }

  private renderSchedules() {
    const { schedules } = this.routine;
    const replace = (old: Schedule) => (schedule?: Schedule) =>
      this.set({
        schedules: schedules.flatMap((each) => (each === old ? (schedule ?? []) : each)),
      });
    return html`
      ${schedules.map((schedule) => scheduleForm(schedule, replace(schedule)))}
      ${hint(t(schedules.length ? "editor.schedule_help" : "editor.no_schedule"))}
      ${button(t("editor.add_schedule"), "plus", () => this.set({ schedules: [...schedules, newSchedule()] }))}
    `;
  }

  private renderStep(step: Step, place: number) {
    const open = this.opened === step.id;
    const label = (key: string) => t(`editor.${key}`, { step: place + 1 });
    const setMinutes = (event: Event) =>
      this.setStep(step.id, { minutes: Number(typed(event)) || null });
    return html`
      <li class=${this.held === step.id ? "held" : ""}>
        <div class="row">
          <button type="button" class="round handle" aria-label=${label("move")} title=${label("move")}
            @pointerdown=${() => this.drag(step)}
            @keydown=${(event: KeyboardEvent) => this.nudge(event, step, place)}>${icon("drag-vertical")}</button>
          ${picture(this.hass, this.child, step)}
          <input required maxlength="100" aria-label=${label("label")} placeholder=${t("editor.what")}
            .value=${step.label} @input=${(event: Event) => this.setStep(step.id, { label: typed(event) })} />
          <label class="minutes">
            <input type="number" min="0" step="any" inputmode="decimal" placeholder="–" aria-label=${label("minutes")}
              value=${step.minutes ?? ""} @input=${setMinutes} />
            <span class="soft">${t("editor.min")}</span>
          </label>
          <button type="button" class="round" aria-label=${label("details")} aria-expanded=${open}
            @click=${() => (this.opened = open ? undefined : step.id)}>${icon(open ? "chevron-up" : "chevron-down")}</button>
        </div>
        ${open ? this.renderDetails(step, place) : nothing}
      </li>
    `;
  }

  private renderDetails(step: Step, place: number) {
    const set = (changes: Partial<Step>) => this.setStep(step.id, changes);
    const words = (key: "cue" | "praise" | "smaller") =>
      field(
        t(`field.${key}`),
        html`<textarea rows="2" maxlength="500" .value=${step[key] ?? ""} @input=${(event: Event) => set({ [key]: typed(event) })}></textarea>`,
      );
    const flag = (key: "essential" | "ends_itself") =>
      toggle(t(`field.${key}`), Boolean(step[key]), (on) => set({ [key]: on }));
    const remove = () => this.set({ steps: this.routine.steps.filter((each) => each !== step) });
    return html`
      <div class="more stack">
        ${words("cue")}
        <div class="wrap">
          ${button(t("editor.preview"), "volume-high", () => this.desk.preview(step))}
          ${fileButton(t("editor.photo"), "camera-plus-outline", "image/*", (file) => this.addPhoto(step, file))}
          ${step.photo ? button(t("editor.no_photo"), "", () => set({ photo: null })) : nothing}
        </div>
        ${pickers(this.hass, step, ICON, set)}
        ${flag("essential")}
        <details>
          <summary>${t("editor.more")}</summary>
          <div class="stack">${words("praise")}${words("smaller")}${flag("ends_itself")}${pickers(this.hass, step, LINKS, set)}</div>
        </details>
        <div class="wrap">
          ${button(t("editor.copy_step"), "content-copy", () => this.place({ ...step, id: newStep().id }, place + 1, "input"))}
          ${button(t("editor.remove_step"), "delete-outline", remove)}
        </div>
      </div>
    `;
  }
}

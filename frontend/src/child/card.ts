import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { SparkCard } from "../shared/card";
import { disc, minutesLeft, stepSecondsLeft } from "../shared/disc";
import { family, secondsUntil } from "../shared/family";
import { photoUrl, picture } from "../shared/picture";
import { Taps } from "../shared/taps";
import { basics, icon, palette } from "../shared/theme";
import type { Child, Failure, StepView } from "../shared/types";
import { t, time } from "../shared/words";
import "./breath";
import { type Caption, Captions } from "./captions";
import { answers, type Choice, dock, SHEETS, type Sheet } from "./choices";
import "./face";
import { styles } from "./styles";

const COUNTDOWN_SECONDS = 3600;
const LONG_LABEL = 28;
const SHEET_MS = 60_000;

/** The child's whole screen. */
@customElement("spark-child-card")
export class ChildCard extends SparkCard {
  static override styles = [palette, basics, styles];

  /** Home Assistant sets this to "panel" when the card has the view to itself. */
  @property({ reflect: true }) layout?: string;
  @state() private sheet?: Sheet;
  private captions = new Captions(this);
  private taps = new Taps();
  private sheetTimer?: number;
  private step?: string;
  private breathEnds?: string;

  override getGridOptions() {
    return { columns: 36, min_columns: 12 };
  }

  protected override follow() {
    const show = (caption: Caption) => this.captions.show(caption, this.hass.locale.language);
    return [this.feed("spark/subscribe_captions", show), this.ticker(1000)];
  }

  protected override updated(): void {
    const child = this.child;
    // The words for a step that is over would contradict the picture.
    if (this.step !== child?.current_step?.id) this.captions.clear();
    this.step = child?.current_step?.id;
    if (child?.quiet || this.breathEnds !== child?.breathing?.ends_at) this.open(undefined);
    this.breathEnds = child?.breathing?.ends_at;
    this.toggleAttribute("dimmed", Boolean(child?.quiet));
    if (child?.next_step?.photo) photoUrl(this.hass, child.device_id, child.next_step.photo);
  }

  private async tap(ability: string, args?: object): Promise<void> {
    if (this.taps.repeats(ability)) return;
    this.open(undefined);
    this.captions.clear();
    try {
      await family.awaiting(this.send(ability, args, true));
    } catch (error) {
      const unsaved = (error as Failure).translation_key === "not_saved";
      const words = t(ability === "ask_for_help" ? "reach.unreached" : "child.did_not_work");
      if (!unsaved) this.captions.show({ words, aloud: false, seconds: 0 }, "");
    }
  }

  /** A sheet left open would hide the next step. */
  private open(sheet?: Sheet): void {
    this.sheet = sheet;
    clearTimeout(this.sheetTimer);
    if (sheet) this.sheetTimer = setTimeout(() => this.open(undefined), SHEET_MS);
  }

  private choose({ sheet, ability, args }: Choice): void {
    if (ability) this.tap(ability, args);
    else this.open(sheet === this.sheet ? undefined : sheet);
  }

  protected renderFor(child: Child) {
    const buttons = dock(child).slice(0, child.quiet ? 1 : undefined);
    return html`
      <div class="screen ${child.quiet ? "quiet" : ""}" @click=${this.taps.dropSecond}>
        ${child.quiet ? nothing : this.renderTop(child)}
        ${this.renderReach(child)}
        <div class="stage">${this.renderStage(child)}</div>
        <div class="dock">${buttons.map((each) => this.renderChoice(each))}</div>
        <p class="small-print">${t("child.computer")}</p>
      </div>
    `;
  }

  private renderFace(child: Child) {
    const activity =
      child.activity === "idle" && this.captions.speaking ? "speaking" : child.activity;
    const mood = child.asleep ? "sleepy" : child.mood;
    return html`<spark-face role="img" aria-label=${t(`face.${activity}`)} .mood=${mood} .activity=${activity}></spark-face>`;
  }

  private renderTop(child: Child) {
    const title = child.routine_name ?? t("child.hello", { name: child.name });
    const resting = !(child.routine || child.breathing || this.sheet);
    const asks = child.asks === "yes_no" && !family.lost;
    return html`
      <div class="top">
        ${resting ? nothing : this.renderFace(child)}
        <div class="words">
          <h2>${title}</h2>
          <p class="caption" aria-live="polite">${resting ? "" : this.captions.words}</p>
        </div>
        <div class="aside">
          ${asks ? answers().map((each) => this.renderChoice(each)) : this.renderCountdowns(child)}
        </div>
      </div>
    `;
  }

  private renderCountdowns({ next_transition: next, timers }: Child) {
    const countdowns = timers.map((timer) => ({
      name: t("tap.timer"),
      left: secondsUntil(timer.ends_at),
      whole: timer.seconds,
    }));
    if (next) {
      const name = next.name ?? t(next.leaving ? "child.leaving" : "child.change");
      countdowns.unshift({ name, left: secondsUntil(next.at), whole: COUNTDOWN_SECONDS });
    }
    return countdowns
      .filter(({ left, whole }) => left > 0 && left <= whole + 1)
      .sort((one, other) => one.left - other.left)
      .slice(0, 2)
      .map(
        ({ name, left, whole }) => html`
          <div class="countdown">
            ${disc(left, whole)}<p><b>${name}</b>${minutesLeft(left)}</p>
          </div>
        `,
      );
  }

  private renderReach({ adult }: Child) {
    if (!adult || family.lost) return nothing;
    return html`
      <p class="reach tinted" role="status">
        ${icon(adult === "answered" ? "account-check" : "account-search")}${t(`reach.${adult}`)}
      </p>
    `;
  }

  private renderStage(child: Child) {
    if (family.lost) return this.renderResting(t("child.lost"), t("child.lost_help"));
    if (this.sheet && !child.quiet) return this.renderSheet(child, this.sheet);
    if (child.breathing) {
      return html`
        <spark-breath class="fill" .breathing=${child.breathing}></spark-breath>
        ${this.renderAction("side", "check", t("child.enough"), () => this.tap("stop"))}
      `;
    }
    if (child.quiet) {
      const ready = () => this.tap("end_quiet");
      return this.renderResting(
        "",
        "",
        this.renderAction("ready", "weather-sunset-up", t("child.ready"), ready),
      );
    }
    return child.current_step ? this.renderStep(child, child.current_step) : this.renderFree(child);
  }

  private renderResting(title: string, words: string, action: unknown = nothing) {
    return html`
      <div class="fill centre" role="status">
        <spark-face mood="sleepy" still></spark-face>
        ${title ? html`<h3>${title}</h3><p>${words}</p>` : action}
      </div>
    `;
  }

  private renderFree(child: Child) {
    const { next_start: next, undo_finish_until: until } = child;
    const finished = until && secondsUntil(until) > 0;
    const upcoming =
      next && t("child.upcoming", { routine: next.routine_name, time: time(next.at) });
    return html`
      <div class="fill centre">
        ${this.renderFace(child)}
        <h3>${t(finished ? "child.finished" : "child.free")}</h3>
        <p class="caption" aria-live="polite">${this.captions.words || upcoming}</p>
      </div>
      ${finished ? html`<div class="actions">${this.renderUndo(false)}</div>` : nothing}
    `;
  }

  private renderSheet(child: Child, sheet: Sheet) {
    return html`
      <div class="fill sheet" role="group" aria-label=${t(`tap.${sheet}`)}>
        ${SHEETS[sheet](child).map((each) => this.renderChoice(each))}
      </div>
      ${this.renderAction("side", "arrow-left", t("child.back"), () => this.open(undefined))}
    `;
  }

  private renderStep(child: Child, step: StepView) {
    const next = child.next_step ?? { label: t("child.finished"), icon: "mdi:flag-checkered" };
    const done = () => this.tap("complete_step", { step: child.step });
    return html`
      <div class="fill steps">
        <button class="now" @click=${() => this.tap("repeat_step")}>
          <span class="tag">${t(child.paused ? "child.on_break" : "child.now")}${icon("volume-high")}</span>
          ${keyed(step.id, html`<span class="pictures">${picture(this.hass, child.device_id, step)}${this.renderTimer(child)}</span>`)}
          <span class="label ${step.label.length > LONG_LABEL ? "long" : ""}">${step.label}</span>
          ${this.renderProgress(child)}
        </button>
        <button class="next" @click=${() => this.tap("tell_next_step")}>
          <span class="tag">${t("child.next")}</span>
          <span class="pictures">${picture(this.hass, child.device_id, next)}</span>
          <span class="label">${next.label}</span>
        </button>
      </div>
      <div class="actions">
        ${
          child.paused
            ? this.renderAction("main", "play", t("child.carry_on"), () =>
                this.tap("resume_routine"),
              )
            : this.renderAction("main", "check-bold", t("child.done"), done)
        }
        ${this.renderUndo(!child.step)}
      </div>
    `;
  }

  private renderTimer(child: Child) {
    const left = stepSecondsLeft(child);
    if (left === null || !child.step_seconds) return nothing;
    return html`
      <span class="timer" role="timer">
        ${disc(left, child.step_seconds)}<span>${left > 0 ? minutesLeft(left) : t("child.no_hurry")}</span>
      </span>
    `;
  }

  private renderProgress({ step, steps }: Child) {
    const label = t("now.step", { step: (step ?? 0) + 1, steps });
    const dot = (_: unknown, place: number) =>
      html`<i class=${place === step ? "here" : place < (step ?? 0) ? "past" : ""}></i>`;
    return html`<span class="progress" role="img" aria-label=${label}>${Array.from({ length: steps }, dot)}</span>`;
  }

  private renderUndo(disabled: boolean) {
    return this.renderAction(
      "side",
      "undo",
      t("child.undo"),
      () => this.tap("previous_step"),
      disabled,
    );
  }

  private renderAction(
    kind: string,
    name: string,
    label: string,
    act: () => void,
    disabled = false,
  ) {
    return html`<button class="action ${kind}" ?disabled=${disabled} @click=${act}>${icon(name)}${label}</button>`;
  }

  private renderChoice(choice: Choice) {
    return html`
      <button
        class="choice tinted"
        style="--hue: var(--${choice.hue})"
        ?disabled=${choice.disabled || family.lost}
        @click=${() => this.choose(choice)}
      >
        <ha-icon .icon=${choice.icon}></ha-icon><span>${choice.label}</span>
      </button>
    `;
  }
}

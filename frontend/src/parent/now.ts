import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import "../child/face";
import { disc, minutesLeft, stepSecondsLeft } from "../shared/disc";
import { secondsUntil } from "../shared/family";
import { picture } from "../shared/picture";
import { Taps } from "../shared/taps";
import { icon } from "../shared/theme";
import type { Child, StepView } from "../shared/types";
import { t, time } from "../shared/words";
import { type Alert, answeredAlerts, openAlerts } from "./alerts";
import { ParentCard } from "./card";
import { button, composer, hint, iconButton, meter, section, segments, tile } from "./controls";
import { parentStyles } from "./styles";

const DAY_TYPES = ["school", "holiday", "sick", "away"];

/** One child now: alerts, the step in hand, and what an adult does most. */
@customElement("spark-now-card")
export class NowCard extends ParentCard {
  static override styles = [
    parentStyles,
    css`
      spark-face { width: 50px; flex: none; }
      .step spark-picture { width: 56px; }
      .step b { font-size: 17px; }
      .disc { width: 52px; flex: none; }
      .coming { --mdc-icon-size: 18px; }
    `,
  ];

  @state() private alerts: Alert[] = [];
  private taps = new Taps();

  protected override follow() {
    return [...super.follow(), this.ticker(5000)];
  }

  protected override async refresh(): Promise<void> {
    ({ alerts: this.alerts } = await this.send<{ alerts: Alert[] }>("list_alerts"));
  }

  private done(child: Child): void {
    if (!this.taps.repeats("complete_step")) this.act("complete_step", { step: child.step });
  }

  protected renderFor(child: Child) {
    const quiet = child.quiet_since && t("now.quiet_since", { time: time(child.quiet_since) });
    const state = quiet || (child.asleep ? t("now.asleep") : t(`day.${child.day_type}`));
    const days = DAY_TYPES.map((day): [string, string] => [day, t(`days.${day}`)]);
    const chooseDay = (day_type: string) => this.act("set_day_type", { day_type });
    return this.renderFrame(
      html`
        <header>
          <spark-face .mood=${child.quiet || child.asleep ? "sleepy" : child.mood} .activity=${child.activity}></spark-face>
          <div class="grow"><h2>${child.name}</h2>${hint(state)}</div>
          ${
            child.quiet
              ? button(
                  t("now.end_quiet"),
                  "weather-sunset-up",
                  () => this.act("end_quiet"),
                  "primary",
                )
              : button(t("tap.quiet"), "weather-night", () => this.act("start_quiet"))
          }
        </header>
      `,
      html`
        ${openAlerts(this.alerts, ({ id }) => this.act("acknowledge_alert", { alert: id }))}
        ${child.current_step ? this.renderStep(child, child.current_step) : this.renderStart(child)}
        ${this.renderComing(child)}
        ${section(t("now.ask"), this.renderQuickActions(child))}
        ${section(t("now.day"), html`<div class="row" style="gap: 4px"><div class="grow">${segments(t("now.day"), days, [child.day_type], chooseDay)}</div>${iconButton(t("now.by_calendar"), "calendar-sync-outline", () => chooseDay("automatic"))}</div>`)}
        ${answeredAlerts(this.alerts)}
      `,
    );
  }

  private renderStep(child: Child, step: StepView) {
    const left = stepSecondsLeft(child);
    const place = child.step ?? 0;
    const timing = left ? t("now.left", { time: minutesLeft(left) }) : left === 0 && t("now.over");
    const facts = [
      t("now.step", { step: place + 1, steps: child.steps }),
      child.paused ? t("now.paused") : timing,
    ];
    const control = (ability: string, name: string) =>
      iconButton(t(`now.${ability}`), name, () => this.act(ability));
    return html`
      <div class="step panel stack">
        <div class="row">
          ${picture(this.hass, child.device_id, step)}
          <div class="grow">
            ${hint(child.routine_name ?? "")}<b>${step.label}</b>${hint(facts.filter(Boolean).join(" · "))}
          </div>
          ${left !== null && child.step_seconds ? disc(left, child.step_seconds) : nothing}
        </div>
        ${meter(place / child.steps)}
        <div class="wrap" style="gap: 0">
          ${control("previous_step", "undo")}
          ${child.paused ? control("resume_routine", "play") : control("pause_routine", "pause")}
          ${control("add_time", "timer-plus-outline")}
          ${control("skip_step", "skip-next")}
          ${control("stop_routine", "stop")}
          <span class="grow"></span>
          ${button(t("child.done"), "check", () => this.done(child), "primary")}
        </div>
      </div>
    `;
  }

  private renderStart(child: Child) {
    return section(
      t("now.start"),
      html`
        <div class="tiles">
          ${child.routines.map(
            ({ id, name, icon }) => html`
              <button class="tile" @click=${() => this.act("start_routine", { routine: id })}>
                <ha-icon .icon=${icon ?? "mdi:format-list-checks"}></ha-icon>${name}
              </button>
            `,
          )}
        </div>
      `,
    );
  }

  private renderComing({ next_start: start, next_transition: next, timers }: Child) {
    const line = (name: string, text: string, when: string) =>
      html`<li class="row coming">${icon(name)}<span class="grow">${text}</span>${hint(when)}</li>`;
    const lines = [
      ...timers.map((timer) =>
        line("timer-outline", t("tap.timer"), minutesLeft(secondsUntil(timer.ends_at))),
      ),
      next &&
        line(
          "calendar-clock",
          next.name ?? t(next.leaving ? "child.leaving" : "child.change"),
          time(next.at),
        ),
      start && line("play-circle-outline", start.routine_name, time(start.at)),
    ].filter(Boolean);
    return lines.length ? section(t("now.coming"), html`<ul class="stack">${lines}</ul>`) : nothing;
  }

  private renderQuickActions(child: Child) {
    const action = (ability: string, name: string) =>
      tile(t(`now.${ability}`), name, () => this.act(ability));
    const say = async (message: string) => {
      const answer = await this.act<{ held_back?: string }>("say", { message });
      return answer && !answer.held_back;
    };
    return html`
      <div class="tiles" style="--across: 3">
        ${action("warn_transition", "clock-alert-outline")}${action("start_buffer", "sofa-single-outline")}
        ${action("breathe", "weather-windy")}${action("check_in", "emoticon-outline")}
        ${action("celebrate", "party-popper")}${action("repair", "heart-outline")}
      </div>
      ${composer(t("now.say", { name: child.name }), t("now.say_it"), "bullhorn-outline", say)}
    `;
  }
}

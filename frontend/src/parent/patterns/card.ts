import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { now } from "../../shared/family";
import type { Child } from "../../shared/types";
import { amount, date, t } from "../../shared/words";
import { ParentCard } from "../card";
import { button, download, hint, section, segments } from "../controls";
import { parentStyles } from "../styles";
import { bars, chartStyles, columns, legend } from "./charts";
import {
  FEELING_GROUPS,
  feelingsByWeek,
  type Happening,
  quietByHour,
  type StepSum,
  sumSteps,
} from "./sums";

const SPANS = [1, 4, 12];
const MOST_BARS = 5;
const FEELING_HUES = ["green", "blue", "violet", "amber"];
/** The history can be large, and one more step changes no pattern. */
const FRESH_MS = 60_000;

const top = (steps: StepSum[], by: "minutes" | "reminders") =>
  steps
    .filter((step) => step[by] > 0)
    .sort((one, other) => other[by] - one[by])
    .slice(0, MOST_BARS);

/** One child's history as charts. Nothing here compares children. */
@customElement("spark-patterns-card")
export class PatternsCard extends ParentCard {
  static override styles = [parentStyles, chartStyles];

  @state() private weeks = 4;
  @state() private records?: Happening[];
  private readAt = 0;

  override getGridOptions() {
    return { columns: 24, min_columns: 9 };
  }

  protected override follow() {
    this.readAt = 0;
    return super.follow();
  }

  protected override async refresh(): Promise<void> {
    if (now() - this.readAt > FRESH_MS) await this.read(this.weeks);
  }

  private async read(weeks: number): Promise<void> {
    const args = { days: 7 * weeks, what: ["step_done", "quiet_started", "check_in"] };
    const { records } = await this.send<{ records: Happening[] }>("get_history", args);
    Object.assign(this, { weeks, records, readAt: now() });
  }

  private async export(child: Child): Promise<void> {
    const file = await this.act<{ csv: string }>("export_history");
    if (file) download(`${t("patterns.file", { name: child.name })}.csv`, file.csv, "text/csv");
  }

  private async erase(): Promise<void> {
    if (await this.act("erase_history")) this.records = [];
  }

  protected renderFor(child: Child) {
    const spans = SPANS.map((weeks): [number, string] => [weeks, t(`patterns.weeks_${weeks}`)]);
    const tools = html`
      <div class="wrap">
        ${button(t("patterns.export"), "download", () => this.export(child))}
        ${button(t("patterns.erase"), "delete-outline", () => this.confirm("erase"))}
      </div>
    `;
    return this.renderFrame(
      this.renderHeader("chart-bar", t("patterns.title"), child),
      html`
        ${segments(t("patterns.span"), spans, [this.weeks], (weeks) => this.attempt(this.read(weeks)))}
        <div class="charts">${guard([this.records, this.hass.locale], () => this.renderCharts())}</div>
        <footer>
          ${this.renderQuestion("erase", t("patterns.erase_sure", { name: child.name }), t("parent.erase"), () => this.erase(), tools)}
        </footer>
      `,
    );
  }

  private renderCharts() {
    if (!this.records) return nothing;
    if (!this.records.length) return html`<p class="empty">${t("patterns.none")}</p>`;
    return [
      this.renderSteps(sumSteps(this.records)),
      this.renderQuiet(this.records),
      this.renderFeelings(this.records),
    ];
  }

  private renderSteps(steps: StepSum[]) {
    const longest = top(steps, "minutes").map(({ label, routine, minutes, planned }) => ({
      label,
      detail: routine,
      value: minutes,
      mark: planned,
      text: amount(minutes, "minute"),
    }));
    const reminded = top(steps, "reminders").map(({ label, routine, reminders }) => ({
      label,
      detail: routine,
      value: reminders,
      text: amount(reminders),
    }));
    const chart = (name: string, rows: Parameters<typeof bars>[0]) =>
      section(
        t(`patterns.${name}`),
        rows.length ? [bars(rows), hint(t(`patterns.${name}_key`))] : hint(t("patterns.nothing")),
      );
    return html`${chart("longest", longest)}<div style="--hue: var(--blue)">${chart("reminded", reminded)}</div>`;
  }

  private renderQuiet(records: Happening[]) {
    const hours = quietByHour(records, this.hass.config.time_zone).map((count, hour) => {
      const clock = date(hour * 3_600_000, { hour: "numeric", minute: "2-digit", timeZone: "UTC" });
      return {
        title: `${clock}: ${amount(count)}`,
        tick: hour % 6 === 3 ? clock : "",
        parts: [count],
      };
    });
    const any = hours.some(({ parts }) => parts[0]);
    return section(
      t("patterns.quiet"),
      any ? columns(hours, ["violet"]) : hint(t("patterns.nothing")),
    );
  }

  private renderFeelings(records: Happening[]) {
    const names = Object.keys(FEELING_GROUPS).map((group) => t(`patterns.${group}`));
    const weeks = feelingsByWeek(records, this.weeks, now() / 1000).map(
      ({ from, counts }, week) => {
        const day = date(from * 1000, { day: "numeric", month: "short" });
        const title = [
          day,
          ...counts.map((count, group) => `${names[group]}: ${amount(count)}`),
        ].join(". ");
        return { title, tick: this.weeks <= 4 || week % 3 === 1 ? day : "", parts: counts };
      },
    );
    const key = legend(names.map((name, group) => [name, FEELING_HUES[group] ?? ""]));
    const any = weeks.some(({ parts }) => parts.some(Boolean));
    return section(
      t("patterns.feelings"),
      any ? [columns(weeks, FEELING_HUES), key] : hint(t("patterns.nothing")),
    );
  }
}

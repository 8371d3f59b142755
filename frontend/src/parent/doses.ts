import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { icon } from "../shared/theme";
import type { Child, Failure } from "../shared/types";
import { t, time } from "../shared/words";
import { ParentCard } from "./card";
import { button, hint, iconButton, typed } from "./controls";

interface Dose {
  id: string;
  at: string;
  medicine: string | null;
  by: string | null;
}

interface Today {
  doses: Dose[];
  due: { at: string; given: boolean | null }[];
  reported_at: string | null;
}

const line = (name: string, title: string, detail: string, tool: unknown = nothing) =>
  html`<div class="row">${icon(name)}<div class="grow"><p>${title}</p>${hint(detail)}</div>${tool}</div>`;

/** Today's doses. One that nobody recorded is unknown, and is never called missed. */
@customElement("spark-doses-card")
export class DosesCard extends ParentCard {
  @state() private today: Today = { doses: [], due: [], reported_at: null };
  @state() private medicine = "";
  private warning = "";
  private recording = false;

  protected override async refresh(): Promise<void> {
    this.today = await this.send<Today>("list_doses");
  }

  private async record(again: boolean): Promise<void> {
    if (this.recording) return;
    this.recording = true;
    try {
      await this.send("record_dose", { medicine: this.medicine.trim() || undefined, again });
      this.medicine = "";
    } catch (error) {
      this.warning = await this.explain(error as Failure);
      if ((error as Failure).translation_key === "dose_already") this.confirm("again");
      else this.warn(this.warning);
    }
    this.recording = false;
  }

  protected renderFor(child: Child) {
    const { doses, due, reported_at } = this.today;
    const lines = [
      ...doses.map((dose) => this.renderDose(dose)),
      ...due
        .filter(({ given }) => !given)
        .map(({ at }) =>
          line("clock-outline", t("doses.due", { time: time(at) }), t("doses.unrecorded")),
        ),
      reported_at &&
        line(
          "message-outline",
          t("doses.reported", { name: child.name, time: time(reported_at) }),
          t("doses.only_said"),
        ),
    ].filter(Boolean);
    const form = html`
      <div class="row">
        <input maxlength="100" aria-label=${t("doses.which")} placeholder=${t("doses.which")} .value=${this.medicine}
          @input=${(event: Event) => (this.medicine = typed(event))} />
        ${button(t("doses.record"), "", () => this.record(false), "primary")}
      </div>
    `;
    return this.renderFrame(
      this.renderHeader("pill", t("doses.title"), child),
      html`
        <div class="stack">
          ${lines.length ? lines : hint(t("doses.none"))}
          ${this.renderQuestion("again", this.warning, t("doses.again"), () => this.record(true), form)}
        </div>
      `,
    );
  }

  private renderDose({ id, at, medicine, by }: Dose) {
    const remove = iconButton(t("doses.remove"), "delete-outline", () => this.confirm(id));
    return html`
      ${line("check", medicine ?? t("doses.dose"), [time(at), by].filter(Boolean).join(" · "), remove)}
      ${this.renderQuestion(id, t("doses.remove_sure"), t("parent.delete"), () => this.act("remove_dose", { dose: id }))}
    `;
  }
}

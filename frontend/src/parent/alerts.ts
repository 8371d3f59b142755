import { html, nothing } from "lit";
import { now } from "../shared/family";
import { icon } from "../shared/theme";
import { dayAndTime, t } from "../shared/words";
import { button, hint } from "./controls";

export interface Alert {
  id: string;
  kind: string;
  open: boolean;
  raised_at: string;
  times: number;
  words: string[];
  who: string | null;
  unsure: boolean;
  acknowledged_by: string | null;
}

const RECENT_MS = 7 * 86_400_000;

function describe(alert: Alert) {
  const facts = [
    dayAndTime(alert.raised_at),
    alert.times > 1 && t("alerts.times", { times: alert.times }),
    alert.who && t("alerts.who", { who: alert.who }),
    alert.unsure && t("alerts.unsure"),
    alert.acknowledged_by && t("alerts.by", { who: alert.acknowledged_by }),
  ];
  return html`
    <div class="grow">
      <p><b>${t(`need.${alert.kind}`)}</b></p>
      ${hint(facts.filter(Boolean).join(" · "))}
      ${alert.words.map((words) => html`<p><q>${words}</q></p>`)}
    </div>
  `;
}

export const openAlerts = (alerts: Alert[], acknowledge: (alert: Alert) => unknown) =>
  alerts
    .filter((alert) => alert.open)
    .map(
      (alert) => html`
        <div class="note tinted stack" role="alert">
          <div class="row">${icon("hand-back-right")}${describe(alert)}</div>
          ${button(t("alerts.acknowledge"), "check", () => acknowledge(alert), "primary")}
        </div>
      `,
    );

/** One that was answered from a phone's notification can still be read here. */
export function answeredAlerts(alerts: Alert[]) {
  const recent = alerts.filter((a) => !a.open && now() - Date.parse(a.raised_at) < RECENT_MS);
  if (!recent.length) return nothing;
  return html`
    <details>
      <summary>${t("alerts.answered", { count: recent.length })}</summary>
      <div class="list">${recent.map(describe)}</div>
    </details>
  `;
}

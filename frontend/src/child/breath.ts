import { css, html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { now } from "../shared/family";
import { basics } from "../shared/theme";
import type { Breathing } from "../shared/types";
import { t } from "../shared/words";

/** A circle that fills and empties on the server's clock, as the robot's head does. */
@customElement("spark-breath")
export class Breath extends LitElement {
  @property({ attribute: false }) breathing!: Breathing;

  protected override updated(): void {
    requestAnimationFrame(() => this.isConnected && this.requestUpdate());
  }

  protected override render() {
    const phase = this.breathing.phases.findLast((each) => Date.parse(each.starts_at) <= now());
    const part = phase ? (now() - Date.parse(phase.starts_at)) / 1000 / phase.seconds : 0;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const eased = still ? 1 : (1 - Math.cos(Math.PI * Math.min(part, 1))) / 2;
    const full = { in: eased, hold: 1, out: 1 - eased, rest: 0 }[phase?.phase ?? "rest"];
    return html`
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="49" opacity="0.1" />
        <circle r=${22 + 27 * full} opacity="0.2" />
        <circle r=${16 + 24 * full} opacity="0.55" />
      </svg>
      <p aria-live="polite">${t(`breath.${phase?.phase ?? "settle"}`)}</p>
    `;
  }

  static override styles = [
    basics,
    css`
      :host { display: flex; flex-direction: column; align-items: center; gap: 12px; }
      svg { flex: 1 1 0; min-height: 0; width: 100%; fill: var(--blue); }
      p { font-size: 28px; font-weight: 500; }
    `,
  ];
}

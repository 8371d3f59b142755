import { css, html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { basics } from "../shared/theme";

const EYES = {
  open: "M42 45v9M78 45v9",
  wide: "M42 42v13M78 42v13",
  glad: "M35 53q7-11 14 0M71 53q7-11 14 0",
  soft: "M42 49v4M78 49v4",
  shut: "M35 51q7 7 14 0M71 51q7 7 14 0",
  wink: "M42 45v9M78 51v2",
};
const MOUTHS = {
  smile: "M51 68q9 7 18 0",
  grin: "M48 66q12 13 24 0",
  small: "M55 70q5 3 10 0",
  aside: "M54 71q9 2 15-4",
};
type Look = [keyof typeof EYES, keyof typeof MOUTHS];
const LOOKS: Record<string, Look> = {
  listening: ["wide", "small"],
  thinking: ["soft", "aside"],
  excited: ["glad", "grin"],
  playful: ["glad", "grin"],
  content: ["glad", "smile"],
  mischievous: ["wink", "aside"],
  curious: ["wide", "smile"],
  alert: ["wide", "small"],
  contemplative: ["soft", "aside"],
  bored: ["soft", "small"],
  peaceful: ["shut", "smile"],
  sleepy: ["shut", "small"],
};

/** SPARK's face. What it is doing shows over its mood. */
@customElement("spark-face")
export class Face extends LitElement {
  @property() mood = "calm";
  @property() activity = "idle";
  @property({ type: Boolean, reflect: true }) still = false;

  private blinker?: number;

  /** An endless animation would have a wall tablet draw sixty frames a second all day. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.blinker = setInterval(() => this.toggleAttribute("blink"), 3500);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.blinker);
  }

  protected override render() {
    const [eyes, mouth] = LOOKS[this.activity] ?? LOOKS[this.mood] ?? ["open", "smile"];
    const round = eyes !== "glad" && eyes !== "shut";
    return html`
      <svg viewBox="0 0 120 104" class=${this.activity} aria-hidden="true">
        <rect class="halo" x="2" y="8" width="116" height="94" rx="42" />
        <rect x="9" y="15" width="102" height="80" rx="35" fill="#7fd0c8" />
        <rect x="18" y="26" width="84" height="59" rx="26" fill="#173a40" />
        <path d="M60 0q2 8 9 10q-7 2-9 10q-2-8-9-10q7-2 9-10" fill="#f0bf62" />
        <g class="features">
          <path class=${round ? "eyes" : ""} d=${EYES[eyes]} stroke-width=${round ? 10 : 4.5} />
          <path class="mouth" d=${MOUTHS[mouth]} stroke-width="3.5" />
          <path class="voice" d="M51 67q9 3 18 0q-1 10-9 10t-9-10" />
        </g>
      </svg>
    `;
  }

  static override styles = [
    basics,
    css`
      svg { display: block; width: 100%; overflow: visible; }
      .features { fill: none; stroke: #dcf7f2; stroke-linecap: round; transition: translate 0.8s; }
      .thinking .features { translate: 4px -4px; }
      .eyes, .voice, .halo { transform-box: fill-box; transform-origin: center; }
      :host([blink]) .eyes { animation: blink 0.35s; }
      .halo { fill: #7fd0c8; opacity: 0; transition: opacity 0.6s; }
      .listening .halo { opacity: 0.4; animation: swell 2s ease-in-out infinite alternate; }
      .voice { display: none; fill: #dcf7f2; stroke-width: 2; stroke-linejoin: round; }
      .speaking .mouth { display: none; }
      .speaking .voice { display: block; animation: talk 0.4s ease-in-out infinite alternate; }
      :host([still]) * { animation: none !important; transition: none; }
      @keyframes blink { 50% { scale: 1 0.2; } }
      @keyframes swell { to { scale: 1.06; } }
      @keyframes talk { to { scale: 1.05 0.6; } }
    `,
  ];
}

import { css, html } from "lit";

export const icon = (name: string) => html`<ha-icon .icon=${`mdi:${name}`}></ha-icon>`;

/** Surfaces and text follow the theme. The hues are SPARK's own, chosen for contrast on both. */
export const palette = css`
  :host {
    --surface: var(--ha-card-background, var(--card-background-color, #fff));
    --ink: var(--primary-text-color);
    --soft-ink: var(--secondary-text-color);
    --line: var(--divider-color);
    --wash: rgb(110 130 140 / 0.09);
    --teal: #17706e;
    --blue: #2c62a8;
    --violet: #6650b0;
    --amber: #8d5708;
    --green: #2f7142;
    --plum: #96457c;
    --on-hue: #fff;
    --hue: var(--teal);
  }
  :host([dark]) {
    --wash: rgb(170 190 200 / 0.09);
    --teal: #72cdc6;
    --blue: #92baf2;
    --violet: #bcaef5;
    --amber: #e8bb72;
    --green: #8fd1a0;
    --plum: #e5a6cf;
    --on-hue: #0f1c1e;
  }
`;

export const basics = css`
  :host { display: block; }
  * { box-sizing: border-box; }
  h2, h3, p, ul, ol, figure { margin: 0; padding: 0; }
  ul, ol { list-style: none; }
  h2, h3, p, span, button { overflow-wrap: anywhere; }
  button {
    font: inherit;
    color: inherit;
    background: none;
    border: 0;
    padding: 0;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  button:disabled { cursor: default; opacity: 0.4; }
  :focus-visible { outline: 3px solid var(--teal); outline-offset: 2px; }
  ha-icon { display: inline-flex; flex: none; }
  .empty { padding: 24px 16px; text-align: center; color: var(--soft-ink); }
  .tinted { position: relative; isolation: isolate; color: var(--hue); }
  .tinted::before {
    content: "";
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: inherit;
    background: var(--hue);
    opacity: 0.11;
  }
  @media (prefers-reduced-motion: reduce) {
    *, ::before { animation: none !important; transition: none !important; }
  }
`;

import { css } from "lit";
import { basics, palette } from "../shared/theme";

const layout = css`
  ha-card { container-type: inline-size; }
  header { display: flex; align-items: center; gap: 12px; padding: 16px 16px 4px; }
  .body { display: flex; flex-direction: column; gap: 20px; padding: 12px 16px 16px; }
  section, .stack { display: flex; flex-direction: column; gap: 10px; }
  h2 { font-size: 18px; font-weight: 500; line-height: 1.3; }
  h3 { font-size: 14px; font-weight: 500; }
  b { font-weight: 500; }
  .soft { color: var(--soft-ink); font-size: 13px; line-height: 1.4; }
  .badge { display: grid; place-items: center; flex: none; width: 42px; height: 42px; border-radius: 14px; }
  spark-picture { width: 42px; }
  .row { display: flex; align-items: center; gap: 10px; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .grow { flex: 1; min-width: 0; text-align: start; }
  .list > * { padding-block: 10px; }
  .list > * + * { border-top: 1px solid var(--line); }
  .panel { padding: 12px; border-radius: 16px; background: var(--wash); }
  .note { padding: 12px; border-radius: 14px; --hue: var(--amber); }
  .note p, .note li { color: var(--ink); }
  .message { position: sticky; top: calc(var(--header-height, 56px) + 8px); z-index: 2; margin: 8px 16px 0;
    border-radius: 14px; background: var(--surface); }
  .message .note { padding: 4px 4px 4px 14px; }
  .meter { height: 6px; border-radius: 3px; background: var(--wash); overflow: hidden; }
  .meter i { display: block; height: 100%; border-radius: inherit; background: var(--hue); }
  footer { padding-top: 14px; border-top: 1px solid var(--line); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

const controls = css`
  .button { display: inline-flex; align-items: center; justify-content: center; gap: 6px; min-height: 40px;
    padding: 0 14px; border-radius: 12px; background: var(--wash); font-weight: 500; --mdc-icon-size: 20px; }
  .button.primary { background: var(--hue); color: var(--on-hue); flex: none; }
  .round { display: inline-grid; place-items: center; flex: none; width: 40px; height: 40px;
    border-radius: 12px; color: var(--soft-ink); --mdc-icon-size: 22px; }
  .round.primary { background: var(--hue); color: var(--on-hue); }
  @media (hover: hover) {
    :is(.button, .round, .tile):enabled:hover { box-shadow: inset 0 0 0 99px var(--wash); }
  }
  .tiles { display: grid; grid-template-columns: repeat(var(--across, 4), minmax(0, 1fr)); gap: 8px; }
  .tile { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 4px;
    min-height: 64px; padding: 8px 2px; border-radius: 14px; background: var(--wash); font-size: 12px;
    font-weight: 500; line-height: 1.2; }
  .tile ha-icon { color: var(--hue); }
  .segments { display: flex; gap: 2px; padding: 3px; border-radius: 12px; background: var(--wash); }
  .segments button { flex: 1 1 auto; min-height: 34px; padding: 0 6px; border-radius: 9px; font-size: 13px;
    font-weight: 500; }
  .segments [aria-pressed="true"] { background: var(--hue); color: var(--on-hue); }
  input, textarea { width: 100%; min-width: 0; min-height: 42px; padding: 9px 12px; font: inherit; font-size: 16px;
    color: var(--ink); background: var(--surface); border: 1px solid var(--line); border-radius: 12px;
    resize: vertical; }
  input:focus-visible, textarea:focus-visible { outline: 2px solid var(--hue); outline-offset: -1px; }
  ::placeholder { color: var(--soft-ink); opacity: 0.8; }
  :host([dark]) { color-scheme: dark; }
  .field { display: flex; flex-direction: column; gap: 4px; flex: 1; min-width: 0; }
  .switch { display: flex; align-items: center; gap: 12px; min-height: 40px; cursor: pointer; }
  .switch input { appearance: none; flex: none; width: 42px; height: 24px; min-height: 0; margin: 0; padding: 3px;
    border: 0; background: rgb(128 140 148 / 0.55); cursor: inherit; }
  .switch input::before { content: ""; display: block; width: 18px; height: 18px; border-radius: 50%;
    background: var(--surface); transition: translate 0.15s; }
  .switch input:checked { background: var(--hue); }
  .switch input:checked::before { translate: 18px; }
  summary { padding-block: 8px; font-weight: 500; color: var(--hue); cursor: pointer; }
`;

export const parentStyles = [palette, basics, layout, controls];

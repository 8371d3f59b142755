import { css } from "lit";

const frame = css`
  :host { container: card / inline-size; --gap: 16px; }
  .screen {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    height: 720px;
    padding: var(--gap) calc(var(--gap) * 1.5) 8px;
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--primary-background-color);
    color: var(--ink);
    line-height: 1.25;
    user-select: none;
    -webkit-user-select: none;
  }
  :host([layout="panel"]) .screen {
    height: calc(100dvh - var(--header-height, 56px) - var(--safe-area-inset-top, 0px)
      - var(--safe-area-inset-bottom, 0px));
    min-height: 480px;
    border-radius: 0;
  }
  button { min-width: 64px; min-height: 64px; }
  button:active:enabled { scale: 0.98; }
  .top { display: flex; align-items: center; gap: var(--gap); height: 92px; flex: none; }
  .top spark-face { width: 100px; flex: none; }
  .words { flex: 1; min-width: 0; }
  h2 { font-size: 26px; font-weight: 500; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  .caption { color: var(--soft-ink); font-size: 19px; }
  .top .caption, .label, .choice span, .countdown b {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  .aside { display: flex; gap: 8px; }
  .aside .choice { width: 104px; }
  .countdown { display: flex; align-items: center; gap: 10px; max-width: 240px; --hue: var(--blue); }
  .countdown .disc { width: 68px; flex: none; }
  .countdown p { font-size: 17px; color: var(--soft-ink); }
  .countdown b { font-weight: 500; color: var(--ink); }
  .reach { display: flex; align-items: center; justify-content: center; gap: 12px; padding: 12px 16px;
    border-radius: 18px; font-size: 19px; --hue: var(--amber); --mdc-icon-size: 32px; }
  .stage { flex: 1; min-height: 0; display: flex; flex-direction: column; gap: var(--gap); }
  .fill { flex: 1; min-height: 0; }
  .centre { display: flex; flex-direction: column; align-items: center; justify-content: center;
    gap: 12px; text-align: center; }
  .centre spark-face { width: min(280px, 50%, 28vh); }
  .centre h3 { font-size: 34px; font-weight: 500; margin-top: 8px; }
  .centre p { font-size: 20px; color: var(--soft-ink); max-width: 32em; min-height: 2.5em; }
  .small-print { margin-top: calc(6px - var(--gap)); text-align: center; font-size: 12px; color: var(--soft-ink); }
`;

const steps = css`
  .steps, .actions { display: grid; grid-template-columns: minmax(0, 7fr) minmax(0, 3fr); gap: var(--gap); }
  .steps { grid-template-rows: minmax(0, 1fr); }
  .now, .next { display: flex; flex-direction: column; align-items: center; gap: 10px; padding: 16px 22px;
    border-radius: 28px; }
  .now { background: var(--surface); box-shadow: 0 0 0 1px var(--line), 0 6px 24px rgb(0 0 0 / 0.05); }
  .next { background: var(--wash); padding-bottom: 36px; --hue: var(--soft-ink); }
  .tag { align-self: stretch; display: flex; justify-content: space-between; align-items: center;
    height: 24px; font-size: 18px; font-weight: 500; color: var(--hue); }
  .pictures { flex: 1; min-height: 0; align-self: stretch; container-type: size; display: flex;
    align-items: center; justify-content: center; gap: 8px 8%; flex-wrap: wrap; align-content: center; }
  .now .pictures { animation: arrive 0.35s ease-out; }
  .now spark-picture { width: min(100cqh, 50cqw); }
  .next spark-picture { width: min(72cqh, 72cqw); }
  .timer { width: min(100cqh - 28px, 40cqw); font-size: 18px; color: var(--soft-ink); white-space: nowrap; }
  .timer .disc { display: block; margin-bottom: 4px; }
  .timer span { display: flex; justify-content: center; }
  .label { flex: none; font-size: 36px; font-weight: 500; }
  .now .label.long { font-size: 25px; }
  .next .label { font-size: 24px; margin-bottom: 6px; color: var(--soft-ink); }
  .progress { display: flex; justify-content: center; gap: min(8px, 1.5%); width: 100%; }
  .progress i { flex: 0 1 10px; height: 10px; border-radius: 5px; background: var(--line); }
  .progress .past { background: var(--hue); opacity: 0.45; }
  .progress .here { background: var(--hue); flex: 0 0 28px; }
  @container (max-aspect-ratio: 5 / 4) {
    .now spark-picture { width: min(100cqw, 72cqh - 12px); }
    .now .timer { display: flex; align-items: center; justify-content: center; gap: 8px; width: 100%; }
    .timer .disc { width: min(28cqh, 45cqw); margin: 0; }
  }
  @keyframes arrive { from { opacity: 0.4; } }
`;

const buttons = css`
  .action { display: flex; flex: none; align-items: center; justify-content: center; gap: 14px; height: 88px;
    padding: 0 16px; border-radius: 28px; font-size: 22px; font-weight: 500; --mdc-icon-size: 32px; }
  .main { background: var(--hue); color: var(--on-hue); font-size: 34px; --mdc-icon-size: 44px; }
  .side { grid-column: 2; background: var(--wash); }
  .stage > .side { align-self: center; width: min(280px, 100%); height: 64px; }
  .dock { display: grid; grid-template-columns: repeat(12, 1fr); grid-template-rows: var(--row, 92px); gap: 8px; }
  .choice { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 6px;
    padding: 8px 2px; border-radius: 20px; --mdc-icon-size: 40px; }
  .choice span { flex: none; font-size: 14px; font-weight: 500; color: var(--ink); }
  .sheet { display: grid; grid-template-columns: repeat(4, 1fr); grid-auto-rows: minmax(84px, 1fr);
    gap: 12px; overflow-y: auto; }
  .sheet .choice { border-radius: 24px; --mdc-icon-size: clamp(36px, 7vh, 72px); }
  .sheet .choice span { font-size: 19px; }
  .quiet { background: #0b0e14; --ink: #8d95a8; --soft-ink: #7a8294; --amber: #a88c5c; --blue: #55688c;
    --wash: #161b26; }
  /* The shadow dims Home Assistant's own header too, and still lets an adult use it. */
  :host([layout="panel"][dimmed]) { position: relative; z-index: 5; box-shadow: 0 -140px 0 rgb(11 14 20 / 0.93); }
  .quiet * { animation: none; transition: none; }
  .quiet spark-face { opacity: 0.22; }
  .ready { margin-top: 24px; padding: 0 44px; background: var(--wash); font-size: 26px; }
`;

const narrow = css`
  @container card (max-width: 920px) {
    .dock { grid-template-columns: repeat(6, 1fr); grid-template-rows: repeat(2, var(--row, 84px)); }
  }
  @container card (max-width: 560px) {
    .screen { --gap: 10px; padding-inline: 12px; }
    :host([layout="panel"]) .screen { min-height: 580px; }
    .top { height: 68px; }
    .top spark-face { width: 60px; }
    h2 { font-size: 19px; }
    .top .caption { font-size: 14px; }
    .aside .choice { width: 64px; }
    .countdown { gap: 4px; max-width: 124px; }
    .countdown + .countdown { display: none; }
    .countdown .disc { width: 44px; }
    .countdown p { font-size: 13px; }
    .reach { font-size: 15px; padding: 8px 12px; --mdc-icon-size: 24px; }
    .now, .next { padding: 12px; border-radius: 22px; }
    .next { padding-bottom: 32px; }
    .tag, .timer { font-size: 14px; --mdc-icon-size: 20px; }
    .label { font-size: 23px; }
    .now .label.long { font-size: 16px; }
    .next .label { font-size: 15px; margin: 0; }
    .next spark-picture { width: min(80cqh, 90cqw); }
    .action { height: 72px; border-radius: 22px; }
    .main { font-size: 28px; --mdc-icon-size: 36px; }
    .actions .side { flex-direction: column; gap: 2px; font-size: 15px; --mdc-icon-size: 28px; }
    .centre h3 { font-size: 26px; }
    .centre p { font-size: 16px; }
    .dock { grid-template-columns: repeat(4, 1fr); grid-template-rows: repeat(3, var(--row, 68px)); gap: 6px; }
    .choice { gap: 2px; padding-block: 4px; border-radius: 16px; --mdc-icon-size: 30px; }
    .sheet { gap: 6px; }
    .choice span, .sheet .choice span { font-size: 13px; }
    .sheet .choice { border-radius: 16px; --mdc-icon-size: 44px; }
  }
`;

/** On a 7-inch tablet or a small phone, the picture gets what room there is. */
const short = css`
  @media (max-height: 720px) {
    .screen { --gap: 8px; }
    .top, .action { height: 64px; }
    .top spark-face { width: 64px; }
    .top .caption { font-size: 14px; }
    h2 { font-size: 19px; }
    .countdown .disc { width: 48px; }
    .now, .next { gap: 4px; padding-block: 10px; }
    .tag { margin-bottom: clamp(-24px, (480px - 100vw) / 4, 0px); }
    .label { font-size: 22px; }
    .now .label.long { font-size: 16px; }
    .next .label { font-size: 16px; margin-bottom: 14px; }
    .timer { font-size: 14px; }
    .choice { gap: 2px; padding-block: 4px; --mdc-icon-size: 30px; }
    .dock { --row: 64px; }
    .sheet { grid-auto-rows: minmax(64px, 1fr); gap: 6px; }
    .sheet .choice span { font-size: 13px; }
  }
`;

export const styles = [frame, steps, buttons, narrow, short];

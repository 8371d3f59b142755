import { css, html, nothing } from "lit";
import { amount } from "../../shared/words";

export interface Bar {
  label: string;
  detail: string;
  value: number;
  text: string;
  mark?: number | null;
}

export interface Column {
  /** What a screen reader or a hovering pointer is told. */
  title: string;
  tick: string;
  parts: number[];
}

export function bars(rows: Bar[]) {
  const most = Math.max(...rows.flatMap(({ value, mark }) => [value, mark ?? 0])) || 1;
  const percent = (value: number) => `${(100 * value) / most}%`;
  return html`
    <ul class="stack">
      ${rows.map(
        ({ label, detail, value, text, mark }) => html`
          <li>
            <div class="row"><span class="grow">${label} <span class="soft">${detail}</span></span><b>${text}</b></div>
            <div class="bar">
              <i style="width: ${percent(value)}"></i>
              ${mark ? html`<span class="mark" style="left: ${percent(mark)}"></span>` : nothing}
            </div>
          </li>
        `,
      )}
    </ul>
  `;
}

export function columns(all: Column[], hues: string[]) {
  const total = ({ parts }: Column) => parts.reduce((sum, part) => sum + part, 0);
  const most = Math.max(...all.map(total), 1);
  const block = (part: number, place: number) =>
    part
      ? html`<i style="height: ${(86 * part) / most}px; background: var(--${hues[place]})"></i>`
      : nothing;
  return html`
    <div class="columns">
      ${all.map(
        (column) => html`
          <div class="column" role="img" aria-label=${column.title} title=${column.title}>
            <span class="tick">${column.tick}</span>
            ${column.parts.map(block)}
            <span class="count">${total(column) ? amount(total(column)) : ""}</span>
          </div>
        `,
      )}
    </div>
  `;
}

export const legend = (entries: [text: string, hue: string][]) => html`
  <ul class="wrap soft legend">
    ${entries.map(([text, hue]) => html`<li><i style="background: var(--${hue})"></i>${text}</li>`)}
  </ul>
`;

export const chartStyles = css`
  .charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: 24px 40px; }
  .bar { position: relative; height: 10px; margin-top: 4px; border-radius: 5px; background: var(--wash); }
  .bar i { display: block; height: 100%; border-radius: inherit; background: var(--hue); opacity: 0.8; }
  .mark { position: absolute; top: -3px; width: 2px; height: 16px; margin-left: -2px; background: var(--ink); }
  .columns { display: flex; height: 112px; margin-bottom: 20px; border-bottom: 1px solid var(--line); }
  .column { position: relative; flex: 1; min-width: 0; display: flex; flex-direction: column-reverse;
    align-items: center; gap: 1px; font-size: 11px; color: var(--soft-ink); white-space: nowrap; }
  .column i { width: 74%; max-width: 44px; border-radius: 3px; opacity: 0.8; }
  .tick { position: absolute; top: calc(100% + 4px); }
  .legend { gap: 2px 14px; }
  .legend i { display: inline-block; width: 10px; height: 10px; margin-inline-end: 6px; border-radius: 3px; opacity: 0.8; }
`;

import { css, html } from "lit";
import { icon } from "../../shared/theme";
import { t } from "../../shared/words";

const PAN = { least: -90, most: 90 };
const TILT = { least: -35, most: 65 };
const KEY_DEGREES = 15;
const ARROWS = { forward: "up", left: "left", right: "right", backward: "down" };

type Range = typeof PAN;
const within = ({ least, most }: Range, value: number) =>
  Math.round(Math.min(Math.max(value, least), most));
const along = (range: Range, part: number) =>
  within(range, range.least + part * (range.most - range.least));
const percent = ({ least, most }: Range, value: number) => (100 * (value - least)) / (most - least);

/** Tap where the head should look, or use the arrow keys. Enter looks ahead. */
export function headPad(pan: number, tilt: number, look: (pan: number, tilt: number) => void) {
  function tapped({ detail, clientX, clientY, currentTarget }: MouseEvent) {
    const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect();
    if (detail)
      look(along(PAN, (clientX - left) / width), along(TILT, (bottom - clientY) / height));
    else look(0, 0);
  }
  function pressed(event: KeyboardEvent) {
    const across = { ArrowLeft: -KEY_DEGREES, ArrowRight: KEY_DEGREES }[event.key] ?? 0;
    const up = { ArrowDown: -KEY_DEGREES, ArrowUp: KEY_DEGREES }[event.key] ?? 0;
    if (!across && !up) return;
    event.preventDefault();
    look(within(PAN, pan + across), within(TILT, tilt + up));
  }
  return html`
    <button class="head" aria-label=${t("robot.head_help")} @click=${tapped} @keydown=${pressed}>
      <span style="left: ${percent(PAN, pan)}%; bottom: ${percent(TILT, tilt)}%">${icon("eye")}</span>
    </button>
  `;
}

/** Every way in which a press can end lets go. */
export function drivePad(
  allowed: boolean,
  hold: (direction: string) => void,
  release: () => void,
  stop: () => void,
) {
  const keyed = (direction: string) => (event: KeyboardEvent) =>
    !event.repeat && [" ", "Enter"].includes(event.key) && hold(direction);
  return html`
    <div class="drive">
      ${Object.entries(ARROWS).map(
        ([direction, arrow]) => html`
          <button class="button" style="grid-area: ${direction}" aria-label=${t(`robot.${direction}`)} ?disabled=${!allowed}
            @pointerdown=${({ button }: PointerEvent) => allowed && !button && hold(direction)} @keydown=${keyed(direction)}
            @pointerup=${release} @pointerleave=${release} @pointercancel=${release} @keyup=${release} @blur=${release}
            @contextmenu=${(event: Event) => event.preventDefault()}>${icon(`chevron-${arrow}`)}</button>
        `,
      )}
      <button class="button primary" style="grid-area: stop" aria-label=${t("robot.stop")} @click=${stop}>${icon("stop")}</button>
    </div>
  `;
}

export const padStyles = css`
  .pads { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
  .head { position: relative; height: 146px; border-radius: 16px; overflow: hidden;
    background: linear-gradient(var(--line) 0 0) 50% 0 / 1px 100% no-repeat,
      linear-gradient(var(--line) 0 0) 0 65% / 100% 1px no-repeat, var(--wash); }
  .head span { position: absolute; display: grid; place-items: center; width: 34px; height: 34px; translate: -50% 50%;
    border-radius: 50%; background: var(--hue); color: var(--on-hue); transition: left 0.3s, bottom 0.3s;
    --mdc-icon-size: 18px; }
  .drive { display: grid; grid-template: ". forward ." 46px "left stop right" 46px ". backward ." 46px / 1fr 1fr 1fr; gap: 4px; }
  .drive .button { padding: 0; touch-action: none; user-select: none; -webkit-user-select: none; --mdc-icon-size: 26px; }
  .drive .button:enabled:active { background: var(--hue); color: var(--on-hue); }
`;

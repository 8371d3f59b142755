import { css, html, svg } from "lit";
import { t } from "../../shared/words";

/** Centimetres and degrees, as docs/mqtt.md describes them. */
export interface Simulation {
  pose: { x: number; y: number; heading: number; pan: number; steering: number; led: boolean };
  room: {
    width: number;
    depth: number;
    table: [number, number, number, number] | null;
    obstacles: [number, number, number][];
  };
}

/** The robot is drawn larger than life, or its head could not be seen on a phone. */
const ENLARGED = 1.5;
const NOSE = 16;

/** The simulated robot from above. `heading` is the pose's, unwound so that it never spins. */
export function room({ pose, room }: Simulation, heading: number, distance: number | null) {
  const [left, top, right, bottom] = room.table ?? [0, 0, room.width, room.depth];
  const wheel = (x: number, y: number, angle: number) =>
    svg`<rect class="moves" x="-3.5" y="-1.5" width="7" height="3" rx="1.2" fill="var(--ink)"
      style="transform: translate(${x}px, ${y}px) rotate(${angle}deg)" />`;
  const reach = Math.min(distance ?? 0, 70);
  return html`
    <svg class="room" viewBox="${left} ${top} ${right - left} ${bottom - top}" role="img" aria-label=${t("robot.room")}>
      <pattern id="floor" width="20" height="20" patternUnits="userSpaceOnUse">
        <circle cx="10" cy="10" r="0.8" fill="var(--soft-ink)" opacity="0.35" />
      </pattern>
      <rect x=${left} y=${top} width=${right - left} height=${bottom - top} fill="url(#floor)" />
      ${room.obstacles.map(([x, y, r]) => svg`<circle cx=${x} cy=${y} r=${r} fill="var(--soft-ink)" opacity="0.35" />`)}
      <g class="moves robot" style="transform: translate(${pose.x}px, ${pose.y}px) rotate(${heading}deg)">
        <path d="M${NOSE} 0l${reach} ${-reach / 5}v${reach / 2.5}Z" fill="var(--hue)" opacity="0.16" />
        <g transform="translate(${NOSE}) scale(${ENLARGED}) translate(${-NOSE})">
          ${[-7, 7].flatMap((y) => [wheel(0, y, 0), wheel(11, y, pose.steering)])}
          <rect x="-5" y="-5.5" width="21" height="11" rx="4" fill="var(--hue)" />
          <circle cx="-1" r="1.6" fill=${pose.led ? "#f0bf62" : "var(--surface)"} />
          <g class="moves" style="transform: translate(9px, 0) rotate(${pose.pan}deg)">
            <rect x="-3" y="-4.5" width="7" height="9" rx="3" fill="#173a40" />
            <path d="M2-2h.1M2 2h.1" stroke="#dcf7f2" stroke-width="2" stroke-linecap="round" />
          </g>
        </g>
      </g>
    </svg>
  `;
}

export const roomStyles = css`
  .room { display: block; width: 100%; border-radius: 16px; background: var(--wash); }
  .moves { transition: transform 0.22s linear; }
`;

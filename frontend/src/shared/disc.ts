import { html, svg } from "lit";
import { secondsUntil } from "./family";
import type { Child } from "./types";
import { duration } from "./words";

const MARKS = Array.from(
  { length: 12 },
  (_, mark) => svg`<path d="M0-48v3" transform="rotate(${mark * 30})" />`,
);

/** Time as a shrinking disc, which needs no numerals. */
export function disc(left: number, whole: number) {
  const angle = 2 * Math.PI * Math.min(left / whole, 0.9999);
  const end = `${-40 * Math.sin(angle)} ${-40 * Math.cos(angle)}`;
  return html`
    <svg class="disc" viewBox="-50 -50 100 100" aria-hidden="true">
      <g stroke="var(--soft-ink)" stroke-linecap="round" opacity="0.5">${MARKS}</g>
      <circle r="40" fill="var(--hue)" opacity="0.13" />
      <path d="M0 0V-40A40 40 0 ${+(angle > Math.PI)} 0 ${end}Z" fill="var(--hue)" opacity="0.85" />
      <circle r="4" fill="var(--surface)" />
    </svg>
  `;
}

/** Whole minutes, since seconds ticking away only hurry a child. */
export const minutesLeft = (seconds: number) => duration(Math.ceil(Math.floor(seconds) / 60) || 1);

export function stepSecondsLeft(child: Child): number | null {
  return child.step_ends_at ? secondsUntil(child.step_ends_at) : child.paused_seconds_left;
}

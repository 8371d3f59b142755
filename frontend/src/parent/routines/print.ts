import { html, render } from "lit";
import { photoUrl, picture } from "../../shared/picture";
import type { Child, Hass } from "../../shared/types";
import { duration } from "../../shared/words";
import type { Routine } from "./routine";

const ICONS_MS = 400;

const styles = html`
  <style>
    #spark-print { display: none; }
    @media print {
      body > :not(#spark-print) { display: none !important; }
      html, body { height: auto !important; background: #fff !important; color-scheme: light; }
      #spark-print { display: block; color: #000; font: 500 15pt/1.25 Roboto, sans-serif; }
      #spark-print h1 { margin: 0; font-size: 28pt; font-weight: 500; }
      #spark-print ol { display: grid; grid-template-columns: repeat(3, 1fr); gap: 5mm; padding: 0; }
      #spark-print li { display: flex; flex-direction: column; align-items: center; gap: 2mm; padding: 4mm;
        border: 0.4mm solid #999; border-radius: 5mm; text-align: center; break-inside: avoid;
        overflow-wrap: anywhere; }
      #spark-print spark-picture { width: 38mm; color: #17706e; }
      #spark-print div { display: flex; justify-content: space-between; align-items: center;
        align-self: stretch; color: #555; font-size: 12pt; }
      #spark-print i { width: 8mm; height: 8mm; border: 0.4mm solid #555; border-radius: 2mm; }
    }
  </style>
`;

/** Print a picture schedule in place of the page, with a box to tick for each step. */
export async function printRoutine(hass: Hass, child: Child, routine: Routine): Promise<void> {
  document.getElementById("spark-print")?.remove();
  const sheet = Object.assign(document.createElement("div"), { id: "spark-print" });
  const steps = routine.steps.map(
    (step, place) => html`
      <li>
        <div><b>${place + 1}</b>${step.minutes ? duration(step.minutes) : ""}<i></i></div>
        ${picture(hass, child.device_id, step)}${step.label}
      </li>
    `,
  );
  render(html`${styles}<h1>${routine.name}</h1>${child.name}<ol>${steps}</ol>`, sheet);
  document.body.append(sheet);
  await Promise.all(
    routine.steps.map(({ photo }) => photo && photoUrl(hass, child.device_id, photo)),
  );
  await new Promise((resolve) => setTimeout(resolve, ICONS_MS));
  // A phone's preview reads the page after `afterprint`, so the sheet stays until the next touch.
  window.addEventListener("pointerdown", () => sheet.remove(), { once: true });
  window.print();
}

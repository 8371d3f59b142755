import { html } from "lit";
import type { Hass } from "../../shared/types";
import { t } from "../../shared/words";

declare global {
  interface Window {
    loadCardHelpers(): Promise<{ createCardElement(config: object): HTMLElement }>;
  }
}

/** Home Assistant loads `ha-form` only with its own editors, so ask for one of those. */
export async function loadHaForm(): Promise<void> {
  if (customElements.get("ha-form")) return;
  (await window.loadCardHelpers()).createCardElement({ type: "button" });
  const card = await customElements.whenDefined("hui-button-card");
  await (card as unknown as { getConfigElement(): Promise<unknown> }).getConfigElement();
}

/** Home Assistant's own pickers, for some fields of `data`. */
export function pickers<T extends object>(
  hass: Hass,
  data: T,
  schema: { name: keyof T }[],
  set: (changes: Partial<T>) => void,
) {
  const changed = ({ detail }: CustomEvent<{ value: T }>) =>
    set(
      Object.fromEntries(
        schema.map(({ name }) => [name, detail.value[name] || null]),
      ) as Partial<T>,
    );
  const label = ({ name }: { name: string }) => t(`field.${name}`);
  return html`<ha-form .hass=${hass} .data=${data} .schema=${schema} .computeLabel=${label} @value-changed=${changed}></ha-form>`;
}

export const ICON = [{ name: "icon" as const, selector: { icon: {} } }];

export const LINKS = [
  { name: "script" as const, selector: { entity: { filter: { domain: "script" } } } },
  { name: "done_when" as const, selector: { entity: {} } },
  { name: "done_state" as const, selector: { text: {} } },
];

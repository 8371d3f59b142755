import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../shared/theme";

type Act = () => unknown;

export const typed = (event: Event) => (event.target as HTMLInputElement).value;

export const button = (label: string, name: string, act: Act, kind = "") =>
  html`<button type="button" class="button ${kind}" @click=${act}>${name ? icon(name) : nothing}${label}</button>`;

export const iconButton = (label: string, name: string, act: Act) =>
  html`<button type="button" class="round" title=${label} aria-label=${label} @click=${act}>${icon(name)}</button>`;

export const tile = (label: string, name: string, act: Act) =>
  html`<button type="button" class="tile" @click=${act}>${icon(name)}${label}</button>`;

export const section = (title: string, content: unknown) =>
  html`<section><h3>${title}</h3>${content}</section>`;

export const hint = (text: string) => html`<p class="soft">${text}</p>`;

export const meter = (part: number) =>
  html`<div class="meter"><i style="width: ${Math.min(part, 1) * 100}%"></i></div>`;

export function segments<T>(
  label: string,
  options: [value: T, text: string][],
  chosen: T[],
  choose: (value: T) => unknown,
) {
  return html`
    <div class="segments" role="group" aria-label=${label}>
      ${options.map(
        ([value, text]) =>
          html`<button type="button" aria-pressed=${chosen.includes(value)} @click=${() => choose(value)}>${text}</button>`,
      )}
    </div>
  `;
}

export const toggle = (label: string, on: boolean, set: (on: boolean) => unknown) => html`
  <label class="switch">
    <span class="grow">${label}</span>
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => set(!on)} />
  </label>
`;

export const field = (label: string, input: unknown) =>
  html`<label class="field"><span class="soft">${label}</span>${input}</label>`;

/** One line to type and send. The text stays until `send` says that it went. */
export function composer(
  label: string,
  action: string,
  name: string,
  send: (text: string) => Promise<unknown>,
) {
  async function submit(event: Event) {
    event.preventDefault();
    const input = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    if (input.readOnly || !input.value.trim()) return;
    input.readOnly = true;
    if (await send(input.value.trim())) input.value = "";
    input.readOnly = false;
  }
  return html`
    <form class="row" @submit=${submit}>
      <input aria-label=${label} placeholder=${label} autocomplete="off" />
      <button class="round primary" title=${action} aria-label=${action}>${icon(name)}</button>
    </form>
  `;
}

export function fileButton(
  label: string,
  name: string,
  accept: string,
  take: (file: File) => unknown,
) {
  function chosen(event: Event) {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  }
  const browse = (event: Event) =>
    ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`
    <button type="button" class="button" @click=${browse}>${icon(name)}${label}</button>
    <input type="file" hidden accept=${accept} @change=${chosen} />
  `;
}

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  const link = Object.assign(document.createElement("a"), { href, download: name });
  link.click();
  // The companion apps read the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

import { css, html, LitElement, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Hass, Pictured } from "./types";

const photos = new Map<string, Promise<string | undefined>>();

/** Photos need a sign-in, which an `img` cannot send. One that fails is tried again next time. */
export function photoUrl(hass: Hass, child: string, photo: string): Promise<string | undefined> {
  const path = `/api/spark/photos/${child}/${encodeURIComponent(photo)}`;
  const url =
    photos.get(path) ??
    hass
      .fetchWithAuth(path)
      .then((response) => (response.ok ? response.blob() : Promise.reject(response)))
      .then(URL.createObjectURL, () => void photos.delete(path));
  photos.set(path, url);
  return url;
}

/** A step's photo, or else its icon. */
@customElement("spark-picture")
export class Picture extends LitElement {
  @property({ attribute: false }) hass!: Hass;
  @property() child = "";
  @property() photo?: string | null;
  @property() icon?: string | null;
  @state() private url?: string;

  protected override async willUpdate(changed: PropertyValues): Promise<void> {
    if (!changed.has("photo")) return;
    const photo = this.photo;
    this.url = undefined;
    const url = photo ? await photoUrl(this.hass, this.child, photo) : undefined;
    if (photo === this.photo) this.url = url;
  }

  protected override render() {
    if (this.url) return html`<img src=${this.url} alt="" />`;
    return html`<ha-icon .icon=${this.icon || "mdi:star-four-points-outline"}></ha-icon>`;
  }

  static override styles = css`
    :host {
      display: grid;
      flex: none;
      position: relative;
      overflow: hidden;
      aspect-ratio: 1;
      border-radius: 22%;
      --mdc-icon-size: 100%;
    }
    img, ha-icon { position: absolute; display: flex; }
    img { width: 100%; height: 100%; object-fit: cover; }
    ha-icon { inset: 18%; }
  `;
}

export const picture = (hass: Hass, child: string, { icon, photo }: Pictured) =>
  html`<spark-picture class="tinted" .hass=${hass} .child=${child} .icon=${icon} .photo=${photo}></spark-picture>`;

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { icon } from "../../shared/theme";
import type { Child } from "../../shared/types";
import { amount, dayAndTime, t } from "../../shared/words";
import { ParentCard } from "../card";
import { button, hint, iconButton, section, tile, toggle } from "../controls";
import { parentStyles } from "../styles";
import { drivePad, headPad, padStyles } from "./pads";
import { room, roomStyles, type Simulation } from "./room";

interface RobotState {
  pan?: number;
  tilt?: number;
  distance?: number | null;
  battery?: number | null;
  charging?: boolean;
  wheels_allowed?: boolean;
  camera_allowed?: boolean;
  simulation?: Simulation;
}

interface Photo {
  id: string;
  taken_at: string;
}

/** Each drive outlasts the wait for the next, but ends by itself if the page or network dies. */
const DRIVE_SECONDS = 0.6;
const DRIVE_EVERY_MS = 250;
/** The robot has no sensor behind, and repeating must not get round its own limit. */
const MOST_REVERSE_MS = 2000;
const FRAME_MS = 1000;
const EMOTES = {
  happy: "emoticon-happy-outline",
  excited: "emoticon-excited-outline",
  curious: "magnify",
  thinking: "thought-bubble-outline",
  alert: "lightbulb-on-outline",
  shy: "emoticon-wink-outline",
  sad: "emoticon-sad-outline",
  idle: "emoticon-neutral-outline",
};

/** The child's robot: where it is, what it senses, and its controls. */
@customElement("spark-robot-card")
export class RobotCard extends ParentCard {
  static override styles = [
    parentStyles,
    roomStyles,
    padStyles,
    css`
      .reading { display: flex; align-items: center; gap: 2px; white-space: nowrap; --mdc-icon-size: 18px; }
      img { width: 100%; border-radius: 16px; }
    `,
  ];

  @state() private robot: RobotState = {};
  @state() private photos: Photo[] = [];
  @state() private shown?: { jpeg: string; photo?: Photo };
  @state() private watching?: symbol;
  private heading = 0;
  private driving?: number;

  protected override follow() {
    const release = () => this.release();
    document.addEventListener("visibilitychange", release);
    return [
      ...super.follow(),
      this.feed<{ state: RobotState }>("spark/subscribe_robot", ({ state }) => this.take(state)),
      () => document.removeEventListener("visibilitychange", release),
      release,
      () => this.closeCamera(),
    ];
  }

  protected override async refresh(): Promise<void> {
    ({ photos: this.photos } = await this.send<{ photos: Photo[] }>("list_photos"));
  }

  private take(robot: RobotState): void {
    const turn = (robot.simulation?.pose.heading ?? 0) - this.heading;
    this.heading += turn - 360 * Math.round(turn / 360);
    this.robot = robot;
  }

  private hold(direction: string): void {
    this.release();
    const until = direction === "backward" ? performance.now() + MOST_REVERSE_MS : Infinity;
    let sent = 0;
    const drive = async () => {
      if (performance.now() > until) return this.release();
      const number = ++sent;
      const result = await this.act<{ reason: string }>("drive", {
        direction,
        seconds: DRIVE_SECONDS,
      });
      // Each drive is cut short by the next. Only the latest ending means that the robot has stopped.
      if (this.driving !== driving || (result && number < sent)) return;
      this.release();
      if (result?.reason) this.inform(result.reason);
    };
    const driving = setInterval(drive, DRIVE_EVERY_MS);
    this.driving = driving;
    drive();
  }

  private release(): void {
    if (this.driving === undefined) return;
    clearInterval(this.driving);
    this.driving = undefined;
    this.attempt(this.send("stop"));
  }

  private async watch(): Promise<void> {
    const watching = Symbol();
    this.watching = watching;
    while (this.watching === watching) {
      const frame = await this.attempt(this.send<{ jpeg: string }>("view_camera"));
      if (this.watching !== watching) return;
      if (!frame || document.hidden) return this.closeCamera();
      this.shown = frame;
      await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    }
  }

  private closeCamera(): void {
    this.watching = this.shown = undefined;
  }

  private async open(photo?: Photo): Promise<void> {
    this.closeCamera();
    const file = photo && (await this.act<{ jpeg: string }>("view_photo", { photo: photo.id }));
    if (file) this.shown = { ...file, photo };
  }

  private async changeAlbum(ability: string, args?: object): Promise<void> {
    if (!(await this.act(ability, args))) return;
    await this.attempt(this.refresh());
    await this.open(this.photos[0]);
  }

  protected renderFor(child: Child) {
    const header = this.renderHeader(
      "robot-happy-outline",
      t("robot.title"),
      child,
      child.body_online ? this.renderReadings() : nothing,
    );
    const absent = html`<p class="empty">${t(child.robot ? "robot.offline" : "robot.none")}</p>`;
    return this.renderFrame(header, child.body_online ? this.renderControls() : absent);
  }

  private renderReadings() {
    const { distance, battery, charging } = this.robot;
    const reading = (
      label: string,
      name: string,
      value: number | null | undefined,
      unit: string,
    ) =>
      value == null
        ? nothing
        : html`<span class="reading soft" title=${label}>${icon(name)}<span class="unseen">${label}</span>${amount(Math.round(value), unit)}</span>`;
    return [
      reading(t("robot.sonar"), "radar", distance, "centimeter"),
      reading(t("robot.battery"), charging ? "battery-charging" : "battery", battery, "percent"),
    ];
  }

  private renderControls() {
    const { simulation, distance = null, pan = 0, tilt = 0, wheels_allowed = false } = this.robot;
    const emotes = Object.entries(EMOTES).map(([emote, name]) =>
      tile(t(`emote.${emote}`), name, () => this.act("emote", { emote })),
    );
    const pad = drivePad(
      wheels_allowed,
      (direction) => this.hold(direction),
      () => this.release(),
      () => this.act("stop"),
    );
    return html`
      ${simulation ? html`<figure class="stack">${room(simulation, this.heading, distance)}${hint(t("robot.simulated"))}</figure>` : nothing}
      <div class="pads">
        ${section(
          t("robot.head"),
          headPad(pan, tilt, (pan, tilt) => this.act("look", { pan, tilt })),
        )}
        ${section(t("robot.drive"), pad)}
      </div>
      <div class="tiles">${emotes}</div>
      <div class="stack">
        ${toggle(t("robot.allow_wheels"), wheels_allowed, (allowed) => this.act("allow_wheels", { allowed }))}
        ${toggle(t("robot.allow_camera"), Boolean(this.robot.camera_allowed), (allowed) => this.act("allow_camera", { allowed }))}
        ${this.renderCamera()}
      </div>
    `;
  }

  private renderCamera() {
    const watch = this.watching
      ? button(t("robot.stop_watching"), "video-off-outline", () => this.closeCamera(), "primary")
      : button(t("robot.watch"), "video-outline", () => this.watch());
    const shoot = button(t("robot.photograph"), "camera-outline", () =>
      this.changeAlbum("photograph"),
    );
    const album = button(t("robot.album"), "image-multiple-outline", () =>
      this.open(this.photos[0]),
    );
    return html`
      <div class="wrap">${this.robot.camera_allowed ? [watch, shoot] : nothing}${this.photos.length ? album : nothing}</div>
      ${this.shown ? html`<img alt=${t("robot.picture")} src="data:image/jpeg;base64,${this.shown.jpeg}" />` : nothing}
      ${this.shown?.photo ? this.renderAlbumTools(this.shown.photo) : nothing}
    `;
  }

  private renderAlbumTools(photo: Photo) {
    const place = this.photos.findIndex(({ id }) => id === photo.id);
    const turn = (by: number) => () => this.open(this.photos.at((place + by) % this.photos.length));
    const tools = html`
      <div class="row" style="gap: 0">
        <span class="grow soft">${dayAndTime(photo.taken_at)}</span>
        ${iconButton(t("robot.older"), "chevron-left", turn(1))}${iconButton(t("robot.newer"), "chevron-right", turn(-1))}
        ${iconButton(t("parent.delete"), "delete-outline", () => this.confirm(photo.id))}
        ${iconButton(t("parent.dismiss"), "close", () => this.closeCamera())}
      </div>
    `;
    const remove = () => this.changeAlbum("delete_photo", { photo: photo.id });
    return this.renderQuestion(photo.id, t("robot.delete_sure"), t("parent.delete"), remove, tools);
  }
}

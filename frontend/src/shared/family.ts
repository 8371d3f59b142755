import type { Connection } from "home-assistant-js-websocket";
import { subscribe } from "./subscription";
import type { Child } from "./types";

interface Update {
  now: number;
  adult: boolean;
  loaded: boolean;
  children: Child[];
}

/** The server writes every 10 s, so this much silence means that the network has gone. */
const SILENT_MS = 22_000;
/** Saving a setting reloads SPARK for a moment, which is not worth troubling a child with. */
const GRACE_MS = 2000;

/** Longer than the server waits for its disk. */
const ANSWER_MS = 6000;

let clockAhead = 0;

/** The server's time, in milliseconds. A tablet's own clock may be minutes out. */
export const now = () => Date.now() + clockAhead;

export const secondsUntil = (at: string) => Math.max(0, (Date.parse(at) - now()) / 1000);

/** The one `spark/subscribe` that all the cards on a page share. */
class Family {
  children: Child[] = [];
  adult = false;
  heard = false;
  lost = false;
  private listeners = new Set<() => void>();
  private stop?: () => void;
  private silence?: number;

  watch(connection: Connection, listener: () => void): () => void {
    this.listeners.add(listener);
    this.stop ??= this.open(connection);
    return () => {
      this.listeners.delete(listener);
      // Changing view removes one set of cards just before it adds the next.
      setTimeout(() => this.closeIfUnwatched(), GRACE_MS);
    };
  }

  /** A child who has tapped Help must not be left waiting on a dead network. */
  awaiting<T>(answer: Promise<T>): Promise<T> {
    const overdue = setTimeout(() => this.loseIn(0), ANSWER_MS);
    return answer.finally(() => clearTimeout(overdue));
  }

  private open(connection: Connection): () => void {
    const dropped = () => this.loseIn(0);
    const stop = subscribe<Update>(connection, { type: "spark/subscribe" }, (u) => this.take(u));
    connection.addEventListener("disconnected", dropped);
    this.loseIn(2 * GRACE_MS);
    return () => {
      connection.removeEventListener("disconnected", dropped);
      stop();
    };
  }

  private closeIfUnwatched(): void {
    if (this.listeners.size) return;
    clearTimeout(this.silence);
    this.stop?.();
    this.stop = undefined;
  }

  private take(update: Update): void {
    clockAhead = update.now * 1000 - Date.now();
    this.adult = update.adult;
    this.heard = true;
    if (update.loaded) {
      this.children = update.children;
      this.lost = false;
    }
    this.loseIn(update.loaded ? SILENT_MS : GRACE_MS);
    this.tell();
  }

  private loseIn(milliseconds: number): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => {
      this.lost = true;
      this.tell();
    }, milliseconds);
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

export const family = new Family();

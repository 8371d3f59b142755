import type { Connection, MessageBase } from "home-assistant-js-websocket";

const RETRY_MS = 2000;

/**
 * Subscribe until the returned function is called. The library's own resubscription tries once,
 * and after a restart that can be before SPARK has loaded.
 */
export function subscribe<T>(
  connection: Connection,
  message: MessageBase,
  onEvent: (event: T) => void,
): () => void {
  let unsubscribe: (() => Promise<void>) | undefined;
  let retry: number | undefined;
  let attempts = 0;

  async function open() {
    const attempt = ++attempts;
    clearTimeout(retry);
    unsubscribe = undefined;
    try {
      const end = await connection.subscribeMessage(
        onEvent,
        { ...message },
        { resubscribe: false },
      );
      if (attempt === attempts) unsubscribe = end;
      else await end();
    } catch {
      if (attempt === attempts) retry = setTimeout(open, RETRY_MS);
    }
  }

  connection.addEventListener("ready", open);
  open();
  return () => {
    attempts++;
    clearTimeout(retry);
    connection.removeEventListener("ready", open);
    // A connection that has dropped has already ended it.
    unsubscribe?.().catch(() => {});
  };
}

const DOUBLE_TAP_MS = 700;
const FINGER_PX = 40;

/** Lets the first tap of a flurry through, and drops the rest. */
export class Taps {
  private last = { x: 0, y: 0, at: -Infinity };
  private used = new Map<string, number>();

  /** A second tap would land on whatever the first put there, such as Done under "Carry on". */
  readonly dropSecond = {
    capture: true,
    handleEvent: (event: MouseEvent) => {
      const { clientX: x, clientY: y, timeStamp: at, detail } = event;
      const near = Math.hypot(x - this.last.x, y - this.last.y) < FINGER_PX;
      // A keyboard's or a switch's click has no place.
      if (detail && near && at - this.last.at < DOUBLE_TAP_MS) event.stopPropagation();
      else this.last = { x, y, at };
    },
  };

  /** Two fingers on one wide button are one tap too. */
  repeats(ability: string): boolean {
    if (performance.now() - (this.used.get(ability) ?? -Infinity) < DOUBLE_TAP_MS) return true;
    this.used.set(ability, performance.now());
    return false;
  }
}

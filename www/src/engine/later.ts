/**
 * Code that the first screen can do without. The site fetches it afterwards, and every other build holds it from the
 * start. Either way, its module calls `supply` when it runs.
 */
export class Later<Value> {
  value: Value | undefined;
  /** Told when something has to wait. */
  onAwaited: (() => void) | undefined;
  #arrive!: (value: Value) => void;
  readonly arrival = new Promise<Value>((resolve) => {
    this.#arrive = resolve;
  });

  supply(value: Value): void {
    this.value ??= value;
    this.#arrive(value);
  }

  need(): Promise<Value> {
    if (!this.value) this.onAwaited?.();
    return this.arrival;
  }
}

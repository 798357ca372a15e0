import { SementesGame } from "./sementes-game.ts";

export function defineElement(): void {
  // A page may load the element more than once.
  if (!customElements.get("sementes-game")) customElements.define("sementes-game", SementesGame);
}

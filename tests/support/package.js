// What must hold of the package, however it was installed.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { build } from "esbuild";

const GOOD_TYPES = `
  import { Game, init, Opponent, type Outcome, type Step } from "sementes";
  import "sementes/element";
  import "sementes/board";
  await init();
  const game = new Game({ rules: "kalah" });
  const steps: Step[] = game.play(await new Opponent().choose(game, { level: 2 }));
  const outcome: Outcome | null = game.outcome();
  document.addEventListener("move", ({ detail }) => detail.position.length);
  document.querySelector("sementes-game")?.game?.legalMoves();
  // @ts-expect-error
  new Game({ rules: "chess" });
  // @ts-expect-error
  game.outcome()?.reason === "checkmate";
  // @ts-expect-error
  import type { GameCore } from "sementes";`;

const GOOD_TSX = `
  import { useRef } from "react";
  import type { SementesGameElement } from "sementes/element";
  import "sementes/board";
  export function Lesson() {
    const game = useRef<SementesGameElement>(null);
    return (
      <div onClick={() => game.current?.play(3)}>
        <sementes-game ref={game} rules="mancala" level={2} theme="dark" className="wide"
          onmove={({ detail }) => detail.house.toFixed()} />
        <sementes-board key="first" position="4-4-4-4-4-4-4-4-4-4-4-4-0-0-S" marks="S3" />
        {/* @ts-expect-error */}
        <sementes-game speed="warp" />
      </div>
    );
  }`;

/** What a program prints when it is run in this folder. */
export const printedIn = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd })).stdout;

/** Installs what `source(folder)` names in an empty folder, and tests it there. */
export function testPackage(source) {
  const folder = mkdtempSync(join(tmpdir(), "sementes-"));
  const run = (...command) => printedIn(folder, ...command);
  before(async () => {
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    await run("npm", "install", "--no-audit", "--no-fund", await source(folder));
  });
  after(() => rmSync(folder, { recursive: true }));

  test("the API plays in Node, where importing the element does no harm", async () => {
    const program = `
      import "sementes/element";
      import "sementes/board";
      import { Game, init, Opponent } from "sementes";
      await init();
      const game = new Game();
      game.play(3);
      game.play(await new Opponent({ seed: 1 }).choose(game, { level: 1 }));
      game.undo();
      console.log(game.position());`;
    assert.equal(await run(process.execPath, "--input-type=module", "-e", program), "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N\n");
  });

  test("the types are right under node16 and bundler resolution", async () => {
    writeFileSync(join(folder, "use.ts"), GOOD_TYPES);
    const tsc = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--target", "es2022", "use.ts"];
    assert.equal(await run(process.execPath, ...tsc, "--module", "node16"), "");
    assert.equal(await run(process.execPath, ...tsc, "--module", "esnext", "--moduleResolution", "bundler"), "");
  });

  test("both elements compile in strict React TSX", async () => {
    writeFileSync(join(folder, "use.tsx"), GOOD_TSX);
    symlinkSync(resolve("node_modules/@types"), join(folder, "node_modules/@types"), "junction");
    const options = "--strict --noEmit --jsx react-jsx --module preserve use.tsx".split(" ");
    assert.equal(await run(process.execPath, resolve("node_modules/typescript/bin/tsc"), ...options), "");
  });

  test("`npx sementes` serves the game, compressed", async (t) => {
    const env = { ...process.env, PORT: "0" };
    const command = spawn("npx", ["--no", "sementes"], { cwd: folder, env, detached: true });
    t.after(() => process.kill(-command.pid));
    let address;
    for await (const line of createInterface(command.stdout)) {
      address = line.match(/http:\S+/)?.[0];
      if (address) break;
    }
    assert.match(await (await fetch(address)).text(), /<sementes-game/);
    const script = await fetch(`${address}sementes.js`);
    assert.equal(script.headers.get("content-encoding"), "gzip");
    assert.equal(
      await script.text(),
      readFileSync(join(folder, "node_modules/sementes/dist/site/sementes.js"), "utf8"),
    );
    assert.equal((await fetch(`${address}missing`)).status, 404);
  });

  /** The text of a program's script, as a bundler makes it. */
  return async (contents) => {
    const { outputFiles } = await build({ stdin: { contents, resolveDir: folder }, bundle: true, write: false });
    return outputFiles[0].text;
  };
}

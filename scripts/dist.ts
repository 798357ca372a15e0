import { rmSync } from "node:fs";
import { file, scorm } from "../www/src/generated/page-scripts.ts";
import { gameDocument, singleFile } from "../www/src/packages/document.ts";
import { scormPackage } from "../www/src/packages/scorm/package.ts";
import { zip } from "../www/src/packages/zip.ts";
import { bundleForEmbedding, nothingLate, oneEngine } from "./bundle.ts";
import { marked } from "./marks.ts";
import { packageFiles } from "./package.ts";
import { write } from "./shell.ts";
import { siteFiles } from "./site.ts";
import { wordPressPlugin } from "./wordpress.ts";

export async function writeDist(): Promise<void> {
  const program = marked(
    "sementes.js",
    await bundleForEmbedding("www/src/element/script.ts", [oneEngine, nothingLate]),
  );
  // A named function, so that the teachers' page can ask the running script for its text.
  const element = `(function sementesScript(){${program}})();\n`;
  const board = marked("sementes-board.js", await bundleForEmbedding("www/src/element/board-script.ts"));
  const scripts = { element, file, scorm };
  const wholeGame = singleFile({}, scripts);
  const pages = { ...(await siteFiles(element)), "sementes-board.js": board, "sementes.html": wholeGame };
  // A third copy of the game would take the plugin past PHP's usual limit for an upload.
  const thinGame = gameDocument({}, [`<script>${file}</script>`, '<script src="sementes.js"></script>']);
  const plugin = await wordPressPlugin({ ...pages, "sementes.html": thinGame });
  const site = { ...pages, "sementes-wordpress.zip": plugin };
  const forNpm = await packageFiles();

  rmSync("dist", { recursive: true, force: true });
  for (const [name, content] of Object.entries(forNpm)) write(`dist/package/${name}`, content);
  for (const [name, content] of Object.entries(site)) write(`dist/site/${name}`, content);
  write("dist/sementes-site.zip", zip(site));
  write("dist/sementes.js", element);
  write("dist/sementes-board.js", board);
  write("dist/sementes.html", wholeGame);
  write("dist/sementes-scorm.zip", scormPackage({}, scripts));
  write("dist/sementes-wordpress.zip", plugin);
}

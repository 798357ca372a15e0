// Tux's voice for real: Firefox speaks through speech-dispatcher and eSpeak NG, whose sound ALSA writes to a file.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "../../scripts/chromium.ts";
import { publish } from "../support/server.js";
import { firefox, until } from "./drivers.js";

const SAMPLES_A_SECOND = 22_050;
const AUDIBLE = 1000;

/** Starts a speech service that only this test's Firefox knows of. Gives the seconds of audible sound so far. */
async function recordSpeech(t) {
  const program = findProgram(["speech-dispatcher"]);
  assert.ok(program, "On Debian: apt-get install firefox-esr speech-dispatcher speech-dispatcher-espeak-ng");
  const home = mkdtempSync(join(tmpdir(), "sementes-speech-"));
  const [sound, socket] = [join(home, "sound.raw"), join(home, "socket")];
  writeFileSync(sound, "");
  writeFileSync(join(home, ".asoundrc"), `pcm.!default { type file; slave.pcm null; file "|cat >> ${sound}" }`);
  writeFileSync(join(home, "speechd.conf"), 'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n');
  const env = { PATH: process.env.PATH, HOME: home };
  const service = spawn(program, ["--run-single", "--timeout=0", "-C", home, "-S", socket], { env, stdio: "ignore" });
  t.after(async () => {
    if (service.kill()) await once(service, "exit");
    rmSync(home, { recursive: true });
  });
  await until(() => existsSync(socket), "speech-dispatcher");
  process.env.SPEECHD_ADDRESS = `unix_socket:${socket}`;
  return () => {
    const { buffer, byteOffset, length } = readFileSync(sound);
    const samples = new Int16Array(buffer, byteOffset, length >> 1);
    return samples.filter((sample) => Math.abs(sample) > AUDIBLE).length / SAMPLES_A_SECOND;
  };
}

function noteSpeech() {
  window.spoken = [];
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (utterance) => {
    utterance.addEventListener("end", () => spoken.push([utterance.text, utterance.voice.lang, utterance.voice.name]));
    speak(utterance);
  };
}

const centreOf = (selector) => `() => {
  const box = document.querySelector("sementes-game").shadowRoot?.querySelector('${selector}')?.getBoundingClientRect();
  return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}`;

test("Firefox says a lesson aloud in each language, and counts the seeds", async (t) => {
  const heardSeconds = await recordSpeech(t);
  const browser = await firefox(t);
  const { address } = await publish();
  const press = async (selector) =>
    browser.click(...(await until(() => browser.evaluate(centreOf(selector)), selector)));

  for (const [lang, voice] of Object.entries({ "pt-PT": /^pt(-PT)?$/i, "pt-BR": /^pt-BR$/i, en: /^en\b/ })) {
    const before = heardSeconds();
    await browser.open(`${address}?lesson=oware-sow&speed=slow&voice=off&lang=${lang}`);
    await browser.evaluate(noteSpeech);
    await press('.practice [aria-pressed="false"]');
    const spoken = await until(() => browser.evaluate(() => window.spoken.length >= 5 && window.spoken), "speech");
    t.diagnostic(`${lang}: ${JSON.stringify(spoken)}, ${(heardSeconds() - before).toFixed(1)} s above the threshold`);
    assert.deepEqual(
      spoken.slice(1, 4).map(([text]) => text),
      ["1", "2", "3"],
    );
    for (const [, spokenIn] of spoken) assert.match(spokenIn, voice);
    assert.ok(heardSeconds() - before > 1);
    await press('.practice [aria-pressed="true"]');
  }
});

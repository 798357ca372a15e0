import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadDeviceVoices, Voice } from "../../www/src/features/voice/voice.ts";
import { standInSpeech } from "../support/speech.js";

globalThis.navigator ??= { language: "en-US" };

await loadDeviceVoices();

/** One element's voice, removed when the test `t` ends. */
function tux(t, given = {}) {
  const speaker = {
    settings: { voice: "on", sound: "on", speed: "normal", lang: "en", ...given },
    update: t.mock.fn(),
  };
  const [element, lifetime] = [new EventTarget(), new AbortController()];
  const voice = new Voice(speaker, element, lifetime.signal);
  t.after(() => lifetime.abort());
  const change = (changes) => {
    Object.assign(speaker.settings, changes);
    voice.followSettings();
  };
  return {
    voice,
    speaker,
    change,
    press: () => element.dispatchEvent(new Event("click")),
    remove: () => lifetime.abort(),
  };
}

const waiting = ({ queue }) => queue.map(({ text }) => text);

test("the voice is a local one of the language, and of the region if there is one", (t) => {
  const remote = { lang: "pt-PT", localService: false };
  for (const [lang, voices, expected] of [
    ["pt-BR", [{ lang: "pt-PT", default: true }, { lang: "pt" }, { lang: "pt_BR" }], "pt-BR"],
    ["pt-PT", [{ lang: "pt-BR", default: true }, { lang: "pt" }], "pt"],
    ["pt-PT", [remote, { lang: "pt-BR" }], "pt-BR"],
    ["pt-PT", [remote, { lang: "en-GB", default: true }], undefined],
    ["pt-PT", [{ lang: "pt", voiceURI: "urn:moz-tts:speechd:Portuguese?pt", localService: false }], "pt"],
    ["en", [{ lang: "en-NG", name: "English+whisper" }, { lang: "en-JM" }], "en-JM"],
    ["en", [{ lang: "en-NG" }, { lang: "en-JM", default: true }], "en-JM"],
  ]) {
    const speech = standInSpeech(voices);
    const { voice } = tux(t, { lang });
    voice.say("Olá");
    assert.deepEqual([speech.queue[0]?.lang, voice.isAvailable], [expected, expected !== undefined]);
  }
});

test("Apple's joke and robot voices are passed over, under any name", (t) => {
  const translated = {
    lang: "en",
    voices: [
      { name: "Bolhas", lang: "en-US" },
      { name: "Samantha", lang: "en-US" },
    ],
  };
  const otherRegion = {
    lang: "pt-BR",
    voices: [
      { name: "Flo (Português)", lang: "pt-BR" },
      { name: "Joana", lang: "pt-PT" },
    ],
  };
  const devices = JSON.parse(readFileSync("tests/fixtures/apple-voices.json", "utf8"));
  for (const { lang, voices, good } of [
    ...devices,
    { ...translated, good: ["Samantha"] },
    { ...otherRegion, good: ["Joana"] },
  ]) {
    const speech = standInSpeech(voices);
    tux(t, { lang }).voice.say("Olá");
    assert.ok(good.includes(speech.queue[0].voice.name), speech.queue[0].voice.name);
  }
});

test("a device without speech stays silent", (t) => {
  delete globalThis.speechSynthesis;
  const { voice, press } = tux(t);
  voice.say("Hello");
  press();
  assert.equal(voice.isAvailable, false);
});

test("nothing queues, and mute, another language, another screen and removal each stop it", (t) => {
  for (const stop of [
    ({ change }) => change({ sound: "off" }),
    ({ change }) => change({ voice: "off" }),
    ({ change }) => change({ lang: "pt-BR" }),
    ({ voice }) => voice.forget(),
    ({ remove }) => remove(),
  ]) {
    const speech = standInSpeech();
    const one = tux(t);
    for (const text of ["First", "Second", ""]) one.voice.say(text);
    assert.deepEqual(waiting(speech), ["Second"]);
    stop(one);
    one.voice.repeat();
    assert.deepEqual(waiting(speech), []);
  }
});

test("two elements take turns, and neither stops the other", (t) => {
  const speech = standInSpeech();
  const [one, other] = [tux(t), tux(t)];
  one.voice.say("One");
  other.voice.say("Other");
  one.remove();
  assert.deepEqual(waiting(speech), ["Other"]);
});

test("a sentence that could not be said comes once, with the voices or with a first press", (t) => {
  const speech = standInSpeech([]);
  const { voice, speaker, press } = tux(t);
  voice.say("Late");
  speech.setVoices([{ lang: "en" }]);
  speech.finish();
  speech.setVoices([{ lang: "en" }, { lang: "fr" }]);
  assert.deepEqual([speech.said, speaker.update.mock.callCount()], [["Late"], 2]);

  speech.refuses = true;
  voice.say("Refused");
  speech.refuses = false;
  press();
  press();
  assert.deepEqual(speech.said, ["Late", "Refused"]);
});

test("seeds are counted at slow speed only, and it is the sentence that is repeated", (t) => {
  const speech = standInSpeech();
  const { voice, change } = tux(t, { speed: "slow" });
  const sow = (...kinds) => kinds.map((kind) => voice.count({ kind }));
  voice.say("Sow!");
  sow("lift", "drop", "skip", "drop", "harvest", "lift", "drop");
  change({ speed: "normal" });
  sow("lift", "drop");
  voice.repeat();
  assert.deepEqual(speech.said, ["Sow!", "1", "2", "1", "Sow!"]);
});

test("whoever waits for a sentence goes on when it ends, even if the device never says so", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const speech = standInSpeech();
  const { voice } = tux(t);
  for (const end of [speech.finish, () => voice.say("Other"), () => t.mock.timers.tick(2000)]) {
    voice.say("Well done!");
    const finished = voice.finished();
    assert.equal(await Promise.race([finished, "speaking"]), "speaking");
    end();
    await finished;
  }
});

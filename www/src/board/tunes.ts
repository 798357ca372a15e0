/** Soft sounds of wood, made from sine waves. */

/** A struck bar: its pitch in semitones from middle C, then its start and length in seconds. */
type Tone = [pitch: number, start: number, length: number];

const run = (pitches: number[], gap: number, length: number): Tone[] =>
  pitches.map((pitch, nth) => [pitch, nth * gap, length]);

const TUNES = {
  lift: run([14, 17, 15], 0.035, 0.04),
  drop: run([12], 0, 0.08),
  skip: run([7, 12], 0.05, 0.1),
  harvest: run([12, 16, 19], 0.07, 0.3),
  again: run([14, 21], 0.11, 0.3),
  refuse: run([-3, -5], 0.11, 0.16),
  right: run([16, 24], 0.1, 0.4),
  win: run([7, 12, 16, 19, 16, 24], 0.12, 0.6),
  draw: run([12, 14, 12], 0.17, 0.5),
  lose: run([12, 9, 7, 4], 0.18, 0.5),
};

export type SoundName = keyof typeof TUNES;

const MIDDLE_C = 261.63;
/** A wooden bar sounds its note and, briefly, one two octaves above. */
const PARTIALS = [
  { multiple: 1, volume: 0.12, lasting: 1 },
  { multiple: 4, volume: 0.025, lasting: 0.3 },
];

function strike(audio: AudioContext, [pitch, start, length]: Tone): void {
  const time = audio.currentTime + start;
  for (const { multiple, volume, lasting } of PARTIALS) {
    const wave = audio.createOscillator();
    const level = audio.createGain();
    wave.frequency.value = MIDDLE_C * multiple * 2 ** (pitch / 12);
    level.gain.setValueAtTime(0, time);
    level.gain.linearRampToValueAtTime(volume, time + 0.004);
    level.gain.exponentialRampToValueAtTime(0.0005, time + length * lasting);
    wave.connect(level).connect(audio.destination);
    wave.start(time);
    wave.stop(time + length);
  }
}

export function playTune(audio: AudioContext, name: SoundName): void {
  // No two seeds sound quite alike.
  const detune = name === "drop" ? Math.random() * 3 : 0;
  for (const [pitch, start, length] of TUNES[name]) strike(audio, [pitch + detune, start, length]);
}

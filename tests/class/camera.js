// What a phone's camera makes of a tablet's screen, as a film that Chromium plays in place of its camera.
import { encode } from "uqr";
import { seededRandom } from "../support/random.js";

const [WIDTH, HEIGHT] = [960, 720];
const [DARK, LIGHT, ROOM] = [55, 205, 110];

/** One grey frame. `turn` is in degrees, `lean` is how much nearer one edge is, and `blur` is a radius in pixels. */
export function frameOf(text, { size = 420, turn = 0, lean = 0, blur = 0, noise = 12, seed = 1 } = {}) {
  const { data } = encode(text, { border: 4, boostEcc: true });
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  let frame = new Float32Array(WIDTH * HEIGHT).map((_, index) => {
    const x = ((index % WIDTH) - WIDTH / 2) / size;
    const y = (Math.floor(index / WIDTH) - HEIGHT / 2) / size;
    const depth = 1 + lean * y;
    const row = Math.floor(((cos * y - sin * x) / depth + 0.5) * data.length);
    const column = Math.floor(((cos * x + sin * y) / depth + 0.5) * data.length);
    if (Math.min(row, column) < 0 || Math.max(row, column) >= data.length) return ROOM;
    return data[row][column] ? DARK : LIGHT;
  });
  if (blur > 0) for (const step of [1, WIDTH]) frame = smeared(frame, step, blur);
  const { below } = seededRandom(seed);
  return new Uint8Array(frame.length).map((_, index) => frame[index] + below(2 * noise + 1) - noise);
}

function smeared(frame, step, radius) {
  return frame.map((_, index) => {
    let sum = 0;
    for (let away = -radius; away <= radius; away++) sum += frame[index + away * step] ?? ROOM;
    return sum / (2 * radius + 1);
  });
}

/** A Y4M file that shows each frame for a third of a second. */
export function filmOf(frames) {
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F3:1 Ip A1:1 C420jpeg\n`;
  return Buffer.concat([Buffer.from(header), ...frames.flatMap((frame) => [Buffer.from("FRAME\n"), frame, noColour])]);
}

// What a phone's camera makes of a tablet's screen, and a camera that shows it to a page.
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

/**
 * Gives the page a camera, and returns the function that puts a frame before it. A frame stays until the next one:
 * a film would run by the clock, and a slow machine would miss some of it.
 */
export async function useCamera(page) {
  const context = await page.evaluateHandle(
    (size) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      const context = canvas.getContext("2d");
      // A canvas sends a frame only when it is painted.
      setInterval(() => context.drawImage(canvas, 0, 0), 100);
      const { mediaDevices } = navigator;
      const ask = mediaDevices.getUserMedia.bind(mediaDevices);
      mediaDevices.getUserMedia = async (wanted) => {
        // The browser still has to grant what the page asks for.
        for (const track of (await ask(wanted)).getTracks()) track.stop();
        return canvas.captureStream();
      };
      return context;
    },
    { width: WIDTH, height: HEIGHT },
  );
  const paint = (context, text) => {
    const image = context.createImageData(context.canvas.width, context.canvas.height);
    const greys = atob(text);
    for (let index = 0; index < image.data.length; index++) {
      image.data[index] = index % 4 === 3 ? 255 : greys.charCodeAt(index >> 2);
    }
    context.putImageData(image, 0, 0);
  };
  return (frame) => context.evaluate(paint, Buffer.from(frame).toString("base64"));
}

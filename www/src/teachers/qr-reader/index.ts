// A script of its own, which the class page fetches when the teacher first opens the camera.
import decodeQR from "qr/decode.js";

/** The text of the QR code in the video's present frame, if one can be read. */
export type QrReader = (video: HTMLVideoElement) => string | undefined;

declare global {
  interface Window {
    readQrCode?: QrReader;
  }
}

const canvas = document.createElement("canvas");
const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

/** In degrees, and as a scale. A slanted code that fails at one angle usually reads at another, so frames take turns. */
const VIEWS = [
  [20, 1],
  [45, 0.8],
  [70, 1],
  [110, 0.8],
] as const;
let frames = 0;

function read(video: HTMLVideoElement, [degrees, scale]: readonly [number, number]): string | undefined {
  const { videoWidth: width, videoHeight: height } = video;
  try {
    // Setting the size also clears the canvas, and its transform.
    Object.assign(canvas, { width, height });
    context.translate(width / 2, height / 2);
    context.rotate((degrees * Math.PI) / 180);
    context.scale(scale, scale);
    context.drawImage(video, -width / 2, -height / 2);
    return decodeQR(context.getImageData(0, 0, width, height), { effort: Number.POSITIVE_INFINITY, timeLimit: 60 });
  } catch {
    return undefined;
  }
}

window.readQrCode = (video) => read(video, [0, 1]) ?? read(video, VIEWS[frames++ % VIEWS.length] ?? VIEWS[0]);

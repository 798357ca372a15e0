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

window.readQrCode = (video) => {
  const { videoWidth: width, videoHeight: height } = video;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  try {
    context.drawImage(video, 0, 0);
    return decodeQR(context.getImageData(0, 0, width, height), { effort: Number.POSITIVE_INFINITY, timeLimit: 80 });
  } catch {
    return undefined;
  }
};

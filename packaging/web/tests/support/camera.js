// Films a tablet's screen as a cheap webcam would, for Chromium's fake camera.

import { writeFileSync } from "node:fs";

import { CAMERA_FILE } from "./player.js";

const [WIDTH, HEIGHT] = [1280, 720];
const FRAMES_A_SECOND = 2;
const FRAMES_A_POSE = 3;
/** The most that a pixel is out by, of 255. */
const GRAIN = 10;

/** @typedef {{ screen: Buffer, turn: number, lean: number, blur: number }} Pose In degrees and pixels. */

/**
 * The camera then shows each pose in turn, over and over.
 * @param {import("playwright-core").BrowserContext} context
 * @param {Pose[]} poses
 */
export async function film(context, poses) {
  const studio = await context.newPage();
  await studio.setViewportSize({ width: WIDTH, height: HEIGHT });
  const parts = [
    Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n`),
  ];
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  let chance = 1;
  for (const pose of poses) {
    const grey = await photograph(studio, pose);
    for (let frame = 0; frame < FRAMES_A_POSE; frame++) {
      const grainy = Uint8ClampedArray.from(grey, (level) => {
        chance = (chance * 48271) % 2147483647;
        return level + (chance % (2 * GRAIN + 1)) - GRAIN;
      });
      parts.push(Buffer.from("FRAME\n"), Buffer.from(grainy.buffer), noColour);
    }
  }
  writeFileSync(CAMERA_FILE, Buffer.concat(parts));
  await studio.close();
}

/** @type {(studio: import("playwright-core").Page, pose: Pose) => Promise<Buffer>} */
async function photograph(studio, { screen, turn, lean, blur }) {
  const tilt = `perspective(1400px) rotateY(${lean}deg) rotateX(${lean / 2}deg) rotate(${turn}deg)`;
  await studio.setContent(`
    <body style="margin: 0; height: 100vh; display: grid; place-items: center; overflow: hidden;
                 background: #666; filter: blur(${blur}px) contrast(0.7)">
      <img src="data:image/png;base64,${screen.toString("base64")}"
           style="height: 520px; border: 20px solid #111; transform: ${tilt}">`);
  const png = (await studio.screenshot()).toString("base64");
  const grey = await studio.evaluate(async (png) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await picture.decode();
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, picture.width, picture.height);
    let green = "";
    for (let at = 1; at < data.length; at += 4) green += String.fromCharCode(data[at]);
    return btoa(green);
  }, png);
  return Buffer.from(grey, "base64");
}

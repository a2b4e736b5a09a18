// Runs the camera while the game has a place for it, and tells the game of the codes that it sees.
// No picture is kept or sent anywhere.

import { Helper } from "./helper.js";
import { stage } from "./parts.js";
import { send } from "./program.js";
import { readerProgram } from "./reader.js";

/** @typedef {{ reader: Helper, stream?: MediaStream, timer?: number }} Run From asking for the camera until it stops. */

/** Between pictures. Looking for a code in one takes about as long again. */
const REST_MS = 120;
const WIDEST = 1280;

const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
const frame = document.createElement("canvas");

let isWanted = false;
/** @type {Run | undefined} */
let running;

/**
 * @param {boolean} wanted
 * @returns {HTMLElement} What shows its picture.
 */
export function wantCamera(wanted) {
  isWanted = wanted;
  update();
  return video;
}

function update() {
  if (isWanted && !document.hidden) {
    if (!running) void start();
  } else if (running) {
    clearTimeout(running.timer);
    running.reader.stop();
    stopTracks(running.stream);
    running = undefined;
    video.srcObject = null;
    video.remove();
  }
}

/** @param {MediaStream | undefined} stream */
function stopTracks(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

async function start() {
  /** @type {Run} */
  const run = { reader: new Helper(readerProgram) };
  running = run;
  try {
    const wish = { facingMode: "environment", width: { ideal: WIDEST } };
    run.stream = await navigator.mediaDevices.getUserMedia({ video: wish });
    // The screen may have closed while the browser was asking.
    if (running !== run) return stopTracks(run.stream);
    const [track] = run.stream.getVideoTracks();
    track?.addEventListener("ended", () => send({ type: "noCamera" }));
    // Whoever faces a camera expects a mirror.
    video.classList.toggle("mirrored", track?.getSettings().facingMode !== "environment");
    video.srcObject = run.stream;
    stage.append(video);
    await video.play();
    await look(run);
  } catch {
    if (running === run) send({ type: "noCamera" });
  }
}

/**
 * @param {Run} run
 * @param {number} [count] How many pictures it has taken.
 */
async function look(run, count = 0) {
  // The game cannot say so once it has stopped.
  if (stage.hidden) wantCamera(false);
  if (running !== run) return;
  // Every other picture is smaller, which evens out the grain of a cheap camera.
  const scale = Math.min(1, WIDEST / video.videoWidth) * (count % 2 === 0 ? 1 : 0.7);
  const width = (frame.width = Math.round(video.videoWidth * scale));
  const height = (frame.height = Math.round(video.videoHeight * scale));
  const context = frame.getContext("2d", { willReadFrequently: true });
  if (context && width * height > 0) {
    context.drawImage(video, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    const green = new Uint8Array(width * height);
    for (let at = 0; at < green.length; at++) green[at] = data[4 * at + 1] ?? 0;
    const { message } = await run.reader.ask({ type: "picture", width }, green.buffer);
    if (message.type === "scanned") send(message);
    if (message.type === "readerFailed") {
      if (message.problem === "NoReader") return send({ type: "noScanner" });
      run.reader.stop();
      run.reader = new Helper(readerProgram);
    }
  }
  run.timer = setTimeout(look, REST_MS, run, count + 1);
}

document.addEventListener("visibilitychange", update);

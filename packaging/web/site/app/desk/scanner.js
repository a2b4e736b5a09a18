// Runs the camera on the Results page, and takes in each code that it sees. The desk finds the code,
// on this same device, and no picture is kept.

/** Between pictures. Looking for a code in one takes about as long again. */
const REST_MS = 120;
const WIDEST = 1280;

/** @param {Record<string, string | Blob>} fields */
function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/**
 * Returns a grey byte for each pixel.
 * @param {HTMLVideoElement} video
 * @param {HTMLCanvasElement} frame
 * @param {number} shrinking
 */
function takePicture(video, frame, shrinking) {
  const scale = Math.min(1, WIDEST / video.videoWidth) * shrinking;
  const width = (frame.width = Math.round(video.videoWidth * scale));
  const height = (frame.height = Math.round(video.videoHeight * scale));
  const context = frame.getContext("2d", { willReadFrequently: true });
  const green = new Uint8Array(width * height);
  if (context && green.length > 0) {
    context.drawImage(video, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    for (let at = 0; at < green.length; at++) green[at] = data[4 * at + 1];
  }
  return { width: String(width), file: new File([green], "picture") };
}

/**
 * @param {HTMLVideoElement} video
 * @param {(fields: FormData) => Promise<string | Document>} ask
 * @param {() => boolean} isRunning
 */
async function look(video, ask, isRunning) {
  const frame = document.createElement("canvas");
  let lastCode = "";
  for (let count = 0; isRunning(); count++) {
    // Every other picture is smaller, which evens out the grain of a cheap camera.
    const code = await ask(
      formOf({ do: "picture", ...takePicture(video, frame, count % 2 ? 0.7 : 1) }),
    );
    if (typeof code !== "string") throw new Error("The desk has been locked.");
    if (code && code !== lastCode && isRunning()) {
      lastCode = code;
      const page = await ask(formOf({ do: "scan", text: code }));
      for (const id of typeof page !== "string" && isRunning() ? ["notices", "arrivals"] : []) {
        const news = /** @type {Document} */ (page).getElementById(id)?.childNodes ?? [];
        document.getElementById(id)?.replaceChildren(...news);
      }
    }
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
}

/**
 * @param {import("./enhance.js").Post} post
 * @param {AbortSignal} signal
 */
export function followScanner(post, signal) {
  const [box, trouble] = ["scanner", "no-camera"].map((id) => document.getElementById(id));
  const button = box?.querySelector("button");
  if (!box || !trouble || !button) return;

  const run = async () => {
    const video = Object.assign(document.createElement("video"), {
      muted: true,
      playsInline: true,
    });
    /** @type {MediaStreamTrack | undefined} */
    let track;
    button.hidden = trouble.hidden = true;
    try {
      const wish = { facingMode: "environment", width: { ideal: WIDEST } };
      video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wish });
      [track] = video.srcObject.getVideoTracks();
      // Whoever faces a camera expects a mirror.
      video.classList.toggle("mirrored", track.getSettings().facingMode !== "environment");
      if (signal.aborted) return;
      box.prepend(video);
      await video.play();
      const isRunning = () => !signal.aborted && !document.hidden && track?.readyState === "live";
      // If the desk is locked or gone, a new page says so.
      await look(video, (fields) => post(box.dataset.address ?? "", fields), isRunning).catch(
        () => isRunning() && location.reload(),
      );
    } catch (error) {
      console.warn(error);
      trouble.hidden = false;
    } finally {
      track?.stop();
      video.remove();
      button.hidden = false;
    }
  };
  button.addEventListener("click", run);
  if (box.hasAttribute("data-start")) void run();
}

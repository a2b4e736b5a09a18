// Starts the game, and answers its requests.

import { runCourier } from "./courier.js";
import { download, start } from "./game.js";
import { followHistory, keepBookmark, keepDepth, lastBookmark } from "./history.js";
import { followInput } from "./input.js";
import { show } from "./overlay.js";
import { followClosing, leaveNote, renewNote, takeNotes } from "./parting.js";
import { cover, stage } from "./parts.js";
import { sheet } from "./pieces.js";
import { askReader, stopReader } from "./reader.js";
import { askForFrame, fillScreen, followScreen, openGraphics } from "./screen.js";
import { serve } from "./services.js";
import { play } from "./sound.js";
import {
  answerStorage,
  askToLast,
  followStorage,
  isConnected,
  isEmpty,
  loadStorage,
} from "./storage.js";
import { copy, followTransfers } from "./transfer.js";
import { findVoices, hush, say } from "./voice.js";

/**
 * @param {import("./protocol.js").Request} request
 * @param {ArrayBuffer} bytes
 * @returns {unknown}
 */
function answer(request, bytes) {
  switch (request.type) {
    case "surroundings":
      return {
        address: location.href,
        bookmark: lastBookmark(),
        notes: takeNotes(),
        chance: [...crypto.getRandomValues(new Uint32Array(2))],
        languages: navigator.languages,
        hasTouch: navigator.maxTouchPoints > 0 || matchMedia("(any-pointer: coarse)").matches,
        canFillScreen: Boolean(document.fullscreenEnabled),
        isNewApp: "standalone" in navigator && navigator.standalone === true && isEmpty(),
      };
    case "started":
      return queueMicrotask(() => follow().catch(fail));
    case "clock":
      return {
        since1970: Date.now(),
        aheadOfUtc: Math.round(-60_000 * new Date().getTimezoneOffset()),
        sinceStart: Math.round(performance.now()),
      };
    case "volume":
    case "order":
      return serve(request);
    case "frame":
      return askForFrame();
    case "sheet":
      return sheet(request.number, askForFrame);
    case "show":
      keepDepth(request.depth);
      return show(request);
    case "bookmark":
      return keepBookmark(request.bookmark);
    case "play":
      return play(new Float32Array(bytes), request.rate);
    case "findVoices":
      return findVoices(request.online);
    case "say":
      return say(request);
    case "hush":
      return hush();
    case "copy":
      return void copy(request.text, request.fallback);

    case "openDesk":
      return location.assign(`desk/#${request.address}`);
    case "askReader":
      return void askReader(request.name, bytes);

    case "stopReader":
      return stopReader();
    case "fillScreen":
      return fillScreen(request.on);
    case "leave":
      return leaveNote(request.note);
    case "askToLast":
      return askToLast();
    default:
      return answerStorage(request, bytes);
  }
}

async function main() {
  const loaded = loadStorage();
  const module = await download().catch((error) => {
    console.error(error);
    tellTrouble(error instanceof WebAssembly.CompileError ? "too-old" : "no-download");
  });
  if (!module) return tellTrouble("refused");
  const webgl = openGraphics();
  if (!webgl) return tellTrouble("no-webgl");
  await loaded;
  await start(module, webgl, answer);
}

async function follow() {
  followInput();
  followTransfers();
  followHistory();
  followScreen();
  followStorage((wasRefused) => {
    renewNote(wasRefused);
    if (isConnected()) runCourier("game.wasm");
  });
  if (isConnected()) runCourier("game.wasm");
  followClosing();
  cover.hidden = !stage.hidden;
  // Without it, as over plain HTTP, the game plays but not offline.
  await navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  if (!cover.hidden) tellTrouble("crashed");
}

main().catch(fail);

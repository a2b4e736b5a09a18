// Turns taps, the mouse and the keyboard into messages.

import { send } from "./program.js";
import { stage } from "./parts.js";
import { wakeSound } from "./sound.js";

const OFF_THE_CANVAS = { x: -1, y: -1 };
const PRESSED_ONCE = /^(.|Enter|Escape)$/u;
const REPEATING = /^(Backspace|Arrow.*|Home|End|Undo)$/;
/** A press that wanders fewer pixels is a click. */
const SLOP = 12;

let isMouse = true;
/** @type {{ x: number, y: number, target: unknown, hasMoved: boolean } | undefined} */
let press;

/** @type {(clientX: number, clientY: number) => { x: number, y: number }} */
function shareAt(clientX, clientY) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

/** @param {Element} element */
function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return shareAt(left + width / 2, top + height / 2);
}

/**
 * The browser raises one click for a tap, a mouse button or a screen reader, so that is all that guesses.
 * @param {MouseEvent} event
 */
function click({ target, detail, clientX, clientY }) {
  if (target instanceof HTMLInputElement) return;
  // A drag that ends over another button does not press it.
  if (detail > 0 && press?.hasMoved && target !== press.target) return;
  wakeSound();
  const button = target instanceof HTMLButtonElement ? target : undefined;
  if (button && (detail === 0 || button === document.activeElement)) {
    return send({ type: "press", ...middleOf(button) });
  }
  // The browser gives a button the taps that only just miss it.
  const isNearMiss = button && document.elementFromPoint(clientX, clientY) !== button;
  send({ type: "click", ...(isNearMiss ? middleOf(button) : shareAt(clientX, clientY)) });
  if (!isMouse) send({ type: "pointer", ...OFF_THE_CANVAS });
}

/**
 * `undefined` for a shortcut that is the browser's own.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, metaKey, ctrlKey, altKey }) {
  // Windows reports AltGr, which types letters, as Ctrl and Alt together.
  if (!metaKey && ctrlKey === altKey) return key;
  return key === "z" && !altKey ? "Undo" : undefined;
}

/**
 * Tab is left to the browser, as the function keys are.
 * @param {KeyboardEvent} event
 */
function keyDown(event) {
  const [key, target] = [nameOf(event), event.target];
  if (!key || event.isComposing || document.querySelector("dialog")) return;
  wakeSound();
  const isOurs =
    target instanceof HTMLInputElement
      ? key === "Enter" || key === "Escape"
      : PRESSED_ONCE.test(key) || REPEATING.test(key);
  if (!isOurs || stage.hidden) return;
  if (key !== "Undo") event.preventDefault();
  // Held down, a key would run on through the next screen.
  if (!event.repeat || REPEATING.test(key)) send({ type: "key", key });
}

/** @param {PointerEvent} event */
function pointerMove({ pointerType, buttons, clientX, clientY }) {
  const to = shareAt(clientX, clientY);
  if (pointerType === "mouse") send({ type: "pointer", ...to });
  if (!press || buttons !== 1 || press.target instanceof HTMLInputElement) return;
  press.hasMoved ||= Math.hypot(clientX - press.x, clientY - press.y) > SLOP;
  const from = shareAt(press.x, press.y);
  if (press.hasMoved) send({ type: "drag", from: [from.x, from.y], to: [to.x, to.y] });
}

export function followInput() {
  stage.addEventListener("click", click);
  stage.addEventListener("pointerdown", ({ pointerType, target, clientX, clientY, timeStamp }) => {
    send({ type: "touched", at: Math.round(timeStamp) });
    isMouse = pointerType === "mouse";
    press = { x: clientX, y: clientY, target, hasMoved: false };
  });
  stage.addEventListener("pointermove", pointerMove);
  stage.addEventListener("wheel", ({ deltaY }) => send({ type: "scroll", by: deltaY }), {
    passive: true,
  });
  stage.addEventListener("pointerleave", () => send({ type: "pointer", ...OFF_THE_CANVAS }));
  // The focus belongs to the keyboard: a click leaves it where it is, in the field perhaps.
  stage.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    if (!document.hasFocus()) window.focus();
  });
  stage.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target !== stage) send({ type: "focus", ...middleOf(target) });
  });
  // Safari's own pinch.
  stage.addEventListener("gesturestart", (event) => event.preventDefault());
  document.addEventListener("keydown", keyDown);
}

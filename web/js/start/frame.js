// Runs the viewer. It listens only to a channel of its own, whose other end goes
// to a parent of the same origin.
import { boot } from "./boot.js";

const { port1, port2 } = new MessageChannel();
parent.postMessage("viewer", location.origin, [port2]);

// Ebiten's canvas would have multisampling and depth and stencil buffers. The viewer needs
// none of them, and where WebGL runs in software they cost a quarter of the frame rate.
const { getContext } = HTMLCanvasElement.prototype;
Object.assign(HTMLCanvasElement.prototype, {
  /** @this {HTMLCanvasElement} */
  getContext(/** @type {string} */ kind, /** @type {object} */ options) {
    return getContext.call(this, kind, { ...options, antialias: false, depth: false, stencil: false });
  },
});

// Ebiten asks for gamepads on every frame, which throws where a host has forbidden them.
navigator.getGamepads = () => [];

const probe = document.createElement("canvas").getContext("webgl2");
probe?.getExtension("WEBGL_lose_context")?.loseContext();
if (probe) {
  boot("viewer", port1);
} else {
  port1.postMessage({ failed: "A moving picture needs WebGL2, which this browser lacks or has turned off." });
}

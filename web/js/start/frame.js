// Runs the viewer. It listens only to a channel of its own, whose other end goes
// to a parent of the same origin.
import "./webgl.js";
import { boot } from "./boot.js";

const { port1, port2 } = new MessageChannel();
parent.postMessage("viewer", location.origin, [port2]);

// Ebiten asks for gamepads on every frame, which throws where a host has forbidden them.
navigator.getGamepads = () => [];

const probe = document.createElement("canvas").getContext("webgl2");
probe?.getExtension("WEBGL_lose_context")?.loseContext();
if (probe) {
  boot("viewer", port1);
} else {
  port1.postMessage({ failed: "A moving picture needs WebGL2, which this browser lacks or has turned off." });
}

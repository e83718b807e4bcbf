// Spares the viewer's canvas the work that Ebiten asks of every canvas. Where WebGL
// runs in software, that is half of the time that a frame takes.

/**
 * Ebiten starts each frame by drawing over the whole screen to clear it, which the
 * browser has just done. Nothing else replaces pixels of the screen without blending.
 * @param {WebGL2RenderingContext} gl
 */
function skipClearing(gl) {
  const { bindFramebuffer, blendFuncSeparate, drawElements } = gl;
  let onScreen = true;
  let replacing = false;
  gl.bindFramebuffer = (target, framebuffer) => {
    onScreen = !framebuffer;
    bindFramebuffer.call(gl, target, framebuffer);
  };
  gl.blendFuncSeparate = (...factors) => {
    replacing = factors[1] === gl.ZERO;
    blendFuncSeparate.apply(gl, factors);
  };
  gl.drawElements = (...triangles) => {
    if (!(onScreen && replacing)) drawElements.apply(gl, triangles);
  };
}

const { getContext } = HTMLCanvasElement.prototype;
Object.assign(HTMLCanvasElement.prototype, {
  /** @this {HTMLCanvasElement} */
  getContext(/** @type {string} */ kind, /** @type {object} */ options) {
    const context = getContext.call(this, kind, { ...options, antialias: false, depth: false, stencil: false });
    if (context && kind === "webgl2") skipClearing(/** @type {WebGL2RenderingContext} */ (context));
    return context;
  },
});

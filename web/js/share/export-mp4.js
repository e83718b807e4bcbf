// An MP4 is drawn by the tools, encoded by the browser one frame at a time, so
// that a slow machine drops none, and wrapped by the tools.
/** @import * as wire from "../wire.js" */
/** @import { Job } from "../jobs.js" */
import { ask } from "../programs/workers.js";

/** H.264 Baseline at level 4, which everything plays, and whose frames come in order. */
const codec = "avc1.42E028";

/** Bits a second: 17 MB for the whole film. */
const bitrate = 7_500_000;

const secondsToAKeyFrame = 3;

/** How many frames may wait for the encoder. Each takes 8 MB. */
const mostWaiting = 3;

/**
 * @param {wire.Plan} plan
 * @returns {Promise<VideoEncoderConfig>}
 */
async function configFor({ Width: width, Height: height, Rate: framerate }) {
  /** @type {VideoEncoderConfig} */
  const config = { codec, width, height, framerate, bitrate, latencyMode: "quality", avc: { format: "annexb" } };
  const support = await globalThis.VideoEncoder?.isConfigSupported(config);
  if (!support?.supported) throw new Error("this browser cannot encode an MP4; the GIF shows the same film");
  return config;
}

/**
 * @param {wire.Export} request
 * @param {Job} job
 * @returns {Promise<wire.File>}
 */
export async function encodeMP4(request, { signal, progress }) {
  const plan = await ask("Plan", request, { signal });
  const config = await configFor(plan);
  /** @type {wire.Bytes[]} */
  const frames = [];
  let moved = () => {};
  /** @type {unknown} */
  let failure = null;
  const encoder = new VideoEncoder({
    output(chunk) {
      const bytes = new Uint8Array(chunk.byteLength);
      chunk.copyTo(bytes);
      frames.push({ Bytes: bytes });
    },
    error(error) {
      failure = new Error(`the browser's encoder failed (${error.message}); the GIF shows the same film`);
      moved();
    },
  });
  encoder.ondequeue = () => moved();

  try {
    encoder.configure(config);
    for (let i = 0; i < plan.Frames; i++) {
      const { Bytes } = await ask("Shot", { Export: request, Frame: i }, { signal });
      while (!failure && encoder.encodeQueueSize >= mostWaiting) {
        await new Promise((resolve) => {
          moved = () => resolve(null);
        });
      }
      if (failure) throw failure;
      const size = { codedWidth: plan.Width, codedHeight: plan.Height };
      const frame = new VideoFrame(Bytes, { format: "RGBX", timestamp: Math.round((i * 1e6) / plan.Rate), ...size });
      encoder.encode(frame, { keyFrame: i % (secondsToAKeyFrame * plan.Rate) === 0 });
      frame.close();
      progress(i / plan.Frames);
    }
    await encoder.flush();
  } finally {
    if (encoder.state !== "closed") encoder.close();
  }
  if (frames.length !== plan.Frames)
    throw new Error("the browser's encoder dropped frames; the GIF shows the same film");
  const { Bytes } = await ask("Wrap", { Rate: plan.Rate, Frames: frames }, { signal });
  return { Name: plan.Name, Type: plan.Type, Bytes };
}

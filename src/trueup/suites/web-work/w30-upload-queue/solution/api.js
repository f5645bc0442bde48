export const PART_BYTES = 256 * 1024;
export const MAX_BYTES = 200 * 1024 * 1024;

/**
 * Send one part of a file. `index` counts from 0.
 *
 * It resolves when the server has confirmed the part. It rejects with an error that has a `status`, and with 429 a
 * `retryAfter` in seconds. Aborting `signal` asks it to stop, but it may be too late, so the promise can still end
 * either way, at any time.
 *
 * @param {{name: string, index: number, blob: Blob, signal: AbortSignal}} part
 * @returns {Promise<void>}
 */
export function sendPart({ signal }) {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, 400);
    signal.addEventListener("abort", () => reject(Object.assign(new Error("Aborted"), { status: 0 })));
  });
}

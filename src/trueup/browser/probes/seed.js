// Runs in the page's own world before its scripts: the same "random" numbers every time.
(() => {
  // mulberry32, a public-domain generator with 32 bits of state.
  let state = 1;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  Math.random = next;
  Crypto.prototype.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = next() * 256;
    return array;
  };
  Crypto.prototype.randomUUID = () =>
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => Math.floor(next() * 16).toString(16));

  // A person sees into a closed shadow root, so the probes must too.
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    return attachShadow.call(this, { ...options, mode: "open" });
  };

  // While the rig grows the window, the page is not told. Only the window's first listener can see to that.
  let isMuted = false;
  for (const type of ["trueup:mute", "trueup:unmute"]) {
    addEventListener(type, () => {
      isMuted = type === "trueup:mute";
    });
  }
  for (const type of ["resize", "scroll"]) {
    addEventListener(type, (event) => isMuted && event.stopImmediatePropagation(), true);
  }

  // Keep what WebGL drew, since on a stopped clock nothing will draw it again.
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const isWebGl = String(kind).includes("webgl");
    return getContext.call(this, kind, isWebGl ? { ...options, preserveDrawingBuffer: true } : options);
  };
})();

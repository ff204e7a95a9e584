// An idle worker may not collect its garbage for minutes, so large buffers are freed by hand.

/** Empties a buffer, and where the browser can, frees it at once. @param {any} buffer */
export function release(buffer) {
  if (buffer.transfer) buffer.transfer(0);
  else structuredClone(buffer, { transfer: [buffer] });
}

/**
 * All of a stream, with no second copy.
 * @param {ReadableStream<Uint8Array>} stream @param {number} size
 */
export async function readInto(stream, size) {
  const [whole, reader] = [new Uint8Array(size), stream.getReader()];
  for (let filled = 0; ; ) {
    const { value, done } = await reader.read();
    if (done && filled < size) throw new Error("A file was cut short");
    if (done) return whole;
    whole.set(value, filled);
    filled += value.length;
    if (value.length === value.buffer.byteLength) release(value.buffer);
  }
}

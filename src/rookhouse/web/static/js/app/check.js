// Starts the app in a browser that can run it, and leaves a plain message in any other.
// One that is too old to read this file leaves the message too.

{
  // A function that returns a vector, and a tag for exceptions: the kernel and Pyodide use them.
  const HEAD = [0, 97, 115, 109, 1, 0, 0, 0];
  const VECTORS = [1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  const EXCEPTIONS = [1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0];
  const { classList } = document.documentElement;
  const able =
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    "DecompressionStream" in self &&
    [VECTORS, EXCEPTIONS].every((part) => WebAssembly.validate(new Uint8Array([...HEAD, ...part])));
  if (able) {
    classList.add("able");
    import("./shell.js").catch((error) => {
      classList.remove("able");
      throw error;
    });
  }
}

// Compiles the wasm once, and runs long jobs in workers made from it.

/** @typedef {import("./widget.js").Widget} Widget */

/** @type {Promise<WebAssembly.Module> | undefined} */
let module;

export function compiled() {
  module ??= compile();
  return module;
}

async function compile() {
  const response = await fetch(document.documentElement.dataset.wasm ?? "");
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  // Streaming needs the right type, which not every school's server sends.
  if (response.headers.get("Content-Type") === "application/wasm") {
    return WebAssembly.compileStreaming(response);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {Map<Widget, Worker>} */
const running = new Map();
/** @type {Worker[]} */
const idle = [];

/** @param {Widget} widget */
export function stop(widget) {
  running.get(widget)?.terminate();
  running.delete(widget);
}

/**
 * @param {Widget} widget
 * @param {string} job
 * @param {string} input
 */
export async function run(widget, job, input) {
  stop(widget);
  const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url));
  running.set(widget, worker);
  worker.onmessage = (/** @type {MessageEvent<string>} */ { data: action }) => {
    if (running.get(widget) !== worker) {
      return;
    }
    if (!action.startsWith("progress ")) {
      running.delete(widget);
      idle.push(worker);
    }
    widget.send(action);
  };
  worker.onerror = () => {
    if (running.get(widget) === worker) {
      stop(widget);
      widget.send("failed the browser could not start the background work; reload the page");
    }
  };
  worker.postMessage({ module: await compiled(), job, input });
}

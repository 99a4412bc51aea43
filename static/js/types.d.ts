/** An engine call returns its texts, or else one string that says what went wrong. */
type Reply = string[] | string;

/** What the wasm offers; see app/internal/browser. */
interface Engine {
  /** Widgets are numbered from 0 in the order of these calls, failed ones included. */
  open(name: string, spec: string): Reply;
  /** Returns the effects, each as kind, name and text. */
  update(widget: number, action: string): Reply;
  view(widget: number): Reply;
  run(job: string, input: string, report: (progress: string) => void): Reply;
}

/** Go's own loader, from wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare var kayles: Engine;

/** What the builder puts at the top of the service worker; see build/internal/site/offline.go. */
declare const edition: { version: string; stylesheet: string; teacherWasm: string; files: Record<string, string> };

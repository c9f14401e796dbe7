// The types of wasm_exec.js, which the build copies from the Go installation.

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    exit: (code: number) => void;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}

export {};

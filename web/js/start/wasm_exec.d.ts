// The build takes wasm_exec.js from the Go toolchain.
export {};

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    exit(code: number): void;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}

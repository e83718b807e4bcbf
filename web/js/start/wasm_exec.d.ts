// The build takes wasm_exec.js from the Go toolchain.
export {};

declare global {
  const fs: { writeSync(file: number, bytes: Uint8Array): number };

  class Go {
    importObject: WebAssembly.Imports;
    exit(code: number): void;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}

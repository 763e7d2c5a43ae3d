// Whether this browser can run the solver, and what to say if it cannot.

import { Failure } from "../failure.js";
import { _, paragraph } from "../sentences.js";

// The smallest WebAssembly that needs what the solver needs. It declares a type and an exception, and has no code.
const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
const TYPE_WITH_SIMD_VECTOR = [1, 5, 1, 96, 1, 123, 0];
const EXCEPTION = [13, 3, 1, 0, 0];

/** @returns {boolean} */
export function isSupported() {
  const probe = new Uint8Array([...HEADER, ...TYPE_WITH_SIMD_VECTOR, ...EXCEPTION]);
  return Boolean(globalThis.Worker && globalThis.DecompressionStream && globalThis.WebAssembly?.validate(probe));
}

export function unsupported() {
  const cause = _("This browser cannot run the solver, which needs WebAssembly with SIMD.");
  return new Failure(paragraph(cause, _("Try a recent Chrome, Firefox or Safari.")), "unsupported");
}

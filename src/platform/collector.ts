/**
 * Mail passes through as buffers, which the garbage collector is slow to notice: left to itself, it lets hundreds of
 * megabytes pile up in each thread. The returned function is told of the mail, and collects when enough has passed.
 */
export function afterEvery(everyBytes: number, collect: () => void): (bytes: number) => void {
  let passed = 0;
  return (bytes) => {
    passed += bytes;
    if (passed < everyBytes) return;
    passed = 0;
    collect();
  };
}

const LARGE_BYTES = 8 * 1024 * 1024;

/** Call it before a message is copied, so that a large one's earlier copies are gone by then. */
export function collectBeforeCopy(bytes: number): void {
  if (bytes > LARGE_BYTES) Bun.gc(true);
}

/** Below this, bytes may share their buffer with others. */
const OWN_BUFFER_BYTES = 1024 * 1024;

/** Empties a large message for good. A loop that waits for its next message would otherwise keep the last one alive. */
export function freeMessage({ buffer, length }: Uint8Array): void {
  if (length > OWN_BUFFER_BYTES && buffer instanceof ArrayBuffer) buffer.transfer(0);
}

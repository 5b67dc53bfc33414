// The last header keeps nginx from holding events back.
const HEADERS = { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" };

/** A reply of server-sent events. */
export const eventStream = (stream: ReadableStream<string> | null): Response =>
  new Response(stream, { headers: HEADERS });

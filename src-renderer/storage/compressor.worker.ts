import { splitPage } from '#shared/log/pages';

/** A larger pack compresses little better, and makes each look at one of its steps slower. */
const RECORDS_A_PACK = 64;

function deflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new CompressionStream('deflate-raw');
  const writer = writable.getWriter();
  void writer.write(bytes);
  void writer.close();
  return new Response(readable).bytes();
}

addEventListener('message', ({ data, ports: [port] }: MessageEvent<Uint8Array<ArrayBuffer>>) => {
  Promise.all(splitPage(data, RECORDS_A_PACK).map(deflate)).then(
    (packs) =>
      port?.postMessage(
        packs,
        packs.map(({ buffer }) => buffer),
      ),
    // Only an error that is reported reaches the window.
    reportError,
  );
});

import { encodedPagesOf } from './records';

/** The worker is kept this many pages ahead, so that it compresses while the window parses. */
const PAGES_AHEAD = 4;

/** The stored pages from the one that holds record `least`, each as runs of lines in raw DEFLATE. */
export async function* compressedPagesOf(campaign: string, least: number): AsyncGenerator<Uint8Array[]> {
  const worker = new Worker(new URL('./compressor.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, fail) => {
    worker.onerror = ({ message }) => fail(new Error(message));
  });
  // It may fail while nothing waits for it. The next wait then throws.
  failure.catch(() => undefined);
  const compress = (bytes: Uint8Array): Promise<Uint8Array[]> =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Uint8Array[]>) => {
        port1.close();
        done(data);
      };
      worker.postMessage(bytes, [port2, bytes.buffer]);
    });
  const waiting: Promise<Uint8Array[]>[] = [];
  const next = (): Promise<Uint8Array[]> => Promise.race([failure, ...waiting.splice(0, 1)]);
  try {
    for await (const { bytes } of encodedPagesOf(campaign, least))
      if (waiting.push(compress(bytes)) > PAGES_AHEAD) yield await next();
    while (waiting.length > 0) yield await next();
  } finally {
    worker.terminate();
  }
}

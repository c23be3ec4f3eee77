import type { DisplayMessage } from '#shared/ipc/display/message';
import type { Retcon } from './retcon';

/** Records all that the main process sends to any window that opens from now on, on any channel. */
export async function eavesdrop({ app }: Retcon) {
  const heard = await app.evaluateHandle((electron) => {
    const all: string[] = [];
    electron.app.on('web-contents-created', (_event, contents) => {
      const send = contents.send.bind(contents);
      contents.send = (channel, ...rest) => (all.push(rest.join()), send(channel, ...rest));
    });
    return all;
  });
  return async () => (await heard.jsonValue()).map((json) => JSON.parse(json) as DisplayMessage);
}

/** Gives the DM's window time to send whatever it would. */
export const settled = ({ page }: Retcon) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 60))));

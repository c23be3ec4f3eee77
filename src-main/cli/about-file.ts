import { asRefused, refuse } from '#shared/util/refusal';

/** Puts the file's name in front of whatever is refused about it. */
export async function aboutFile<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    return refuse(`${file}: ${asRefused(error).reason}`);
  }
}

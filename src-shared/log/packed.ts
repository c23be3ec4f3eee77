/**
 * Old steps take about ten times less memory compressed than as objects. A packed step reads like any other, and
 * unpacks itself and its neighbours when it is read. Code that goes through years of steps must use `indexed`.
 */

/** How many packs stay unpacked: enough for a screenful of search results from all over a campaign. */
const MOST_UNPACKED = 48;

type Reading = (step: never) => unknown;

interface Identified {
  id: string;
}

const READINGS: Reading[] = [];

/** The packs that were unpacked last, oldest first, with their steps. */
const unpacked = new Map<Pack, readonly object[]>();

/** Neighbouring steps that are compressed together. */
interface Pack {
  unpack(): readonly object[];
  /** For each of the readings, its value for each step. */
  index: unknown[][];
}

function stepsIn(pack: Pack): readonly object[] {
  const steps = unpacked.get(pack) ?? pack.unpack();
  unpacked.delete(pack);
  unpacked.set(pack, steps);
  if (unpacked.size > MOST_UNPACKED) unpacked.delete(unpacked.keys().next().value as Pack);
  return steps;
}

class PackedStep {
  static readonly #getters = new Map<string, PropertyDescriptor>();
  readonly #pack: Pack;
  readonly #at: number;

  constructor(
    readonly id: string,
    keys: readonly string[],
    pack: Pack,
    at: number,
  ) {
    this.#pack = pack;
    this.#at = at;
    // The getters are the step's own and enumerable, so that spreading it or writing it as JSON gives the whole step.
    for (const key of keys) if (key !== 'id') Object.defineProperty(this, key, PackedStep.#getterOf(key));
  }

  /** Every step shares one getter for a key, which lets V8 store it once. */
  static #getterOf(key: string): PropertyDescriptor {
    const getter = this.#getters.get(key) ?? {
      enumerable: true,
      get(this: PackedStep): unknown {
        return (this.whole() as Record<string, unknown>)[key];
      },
    };
    this.#getters.set(key, getter);
    return getter;
  }

  whole(): object | undefined {
    return stepsIn(this.#pack)[this.#at];
  }

  valueOfReading(column: number): unknown {
    return this.#pack.index[column]?.[this.#at];
  }

  copy(): PackedStep {
    return new PackedStep(this.id, Object.keys(this), this.#pack, this.#at);
  }
}

/**
 * Declares, at the top level of a module, something that is read of every step of a campaign. It is worked out as a step
 * is packed, so asking for it unpacks nothing. `read` must depend on the step alone and give a small value that JSON can
 * hold, which nobody may change: steps with equal values share one.
 */
export function indexed<Step, Value>(read: (step: Step) => Value): (step: Step) => Value {
  const column = READINGS.push(read) - 1;
  return (step) =>
    (step instanceof PackedStep ? (step.valueOfReading(column) as Value) : undefined) ?? read(step);
}

/** The step as plain data, for code that holds many steps and reads them again and again. */
export const wholeOf = <Step>(step: Step): Step =>
  step instanceof PackedStep ? (step.whole() as Step) : step;

/** A shallow copy, which is packed if the step is. */
export const copyOf = <Step>(step: Step): Step =>
  step instanceof PackedStep ? (step.copy() as Step) : typeof step === 'object' ? { ...step } : step;

/** Packs the steps of one campaign, a few at a time. */
export class Packer {
  readonly #values = READINGS.map(() => new Map<string, unknown>());

  /** `unpack` gives the same steps again. `use` gets their packed forms, and can read them without unpacking. */
  pack<Step extends Identified>(
    steps: readonly Step[],
    unpack: () => readonly Step[],
    use: (packed: Step[]) => void,
  ): void {
    const index = this.#values.map((values, column) =>
      steps.map((step) => {
        const value = READINGS[column]?.(step as never);
        if (typeof value !== 'object' && typeof value !== 'string') return value;
        const key = JSON.stringify(value);
        // A parsed copy has no spare room in its arrays, and refers to nothing in the step.
        if (!values.has(key)) values.set(key, JSON.parse(key));
        return values.get(key);
      }),
    );
    const pack = { unpack, index };
    unpacked.set(pack, steps);
    try {
      use(steps.map((step, at) => new PackedStep(step.id, Object.keys(step), pack, at) as unknown as Step));
    } finally {
      // Objects that are dropped while they are young cost V8 almost nothing to free.
      unpacked.delete(pack);
    }
  }
}

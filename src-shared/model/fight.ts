export interface Fight {
  number: number;
  /** Where the system's machine rests, as state names from the outside in. */
  position: readonly string[];
  /** 0 in a surprise round, and null before the fight starts. */
  round: number | null;
  /** Counts rounds as they come, however the DM renumbers them. */
  roundsBegun: number;
  /** The dead and the departed keep their places, so that effects tied to their turns still end on time. */
  order: readonly string[];
  initiative: Readonly<Record<string, number>>;
  /** The kinds of creature that share one initiative, each as `kindKeyOf` gives it. */
  sharing?: readonly string[];
  surprised: readonly string[];
  /** The creatures whose turns have come up this round, in that order. */
  called: readonly string[];
  /** The creatures that joined during this round. */
  newcomers: readonly string[];
  /** The newcomers whose places had gone by, and who wait for the next round. */
  late: readonly string[];
  /** The creature that the DM has named to go next, whatever the order says. */
  cutIn: string | null;
  active: string | null;
  /** Set while `active` acts outside its own turn, as for a second attack or in segment 0. */
  beat: string | null;
  actionsLeft: readonly string[];
  /**
   * The NPCs that players have seen in this fight, in order. Gone ones stay, so no number is used twice. `isNoFoe`
   * marks an ally, a neutral or a lair, whose leaving wins no fight.
   */
  foesSeen?: readonly { id: string; kind: string; isNoFoe?: true }[];
}

export const freshFight = (number: number): Fight => ({
  number,
  position: ['setup'],
  round: null,
  roundsBegun: 0,
  order: [],
  initiative: {},
  surprised: [],
  called: [],
  newcomers: [],
  late: [],
  cutIn: null,
  active: null,
  beat: null,
  actionsLeft: [],
});

export const roundName = (round: number): string => (round === 0 ? 'Surprise round' : `Round ${round}`);

/** What the rules around a command need to know about it. A declaration sets those that apply. */
export interface CommandFlags {
  /** The command only prepares the table, so before a fight it does not fix the numbers that players know foes by. */
  setsUp?: boolean | ((command: never) => boolean);
  /** A round can begin in the command, and so a wave can arrive. An amendment can move that to another such command. */
  beginsRounds?: boolean;
  /** The DM names the creatures that it adds, so they keep their ids when an amendment corrects the name. */
  namesCreatures?: boolean;
  /** The DM names the condition that it gives, so that keeps its id too, and is no deed of whoever has the turn. */
  namesCondition?: boolean;
  /** The DM uses it to record by hand what a creature did, so an amendment asks about it if that turn does not come. */
  recordsTurn?: boolean | ((command: never) => boolean);
}

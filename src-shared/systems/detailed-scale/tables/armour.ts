/** The tables of partial and full body armor. */

export interface Armour {
  key: string;
  name: string;
  cover: 'partial' | 'full';
  ac: number;
  hp: number;
  /** Required Statistics: the least that Strength and Constitution must add up to. */
  needs: number;
}

const armour = (name: string, cover: Armour['cover'], ac: number, hp: number, needs: number): Armour => ({
  key: name.toLowerCase().replaceAll(' ', '-'),
  name,
  cover,
  ac,
  hp,
  needs,
});

export const ARMOURS: readonly Armour[] = [
  armour('Laminate cuirass', 'partial', 4, 5, 19),
  armour('Cuir bouilli cuirass', 'partial', 5, 10, 22),
  armour('Scale vest', 'partial', 6, 10, 25),
  armour('Chain shirt', 'partial', 6, 15, 27),
  armour('Plate cuirass', 'partial', 6, 20, 29),
  armour('Light clothing', 'full', 1, 0, 0),
  armour('Padded clothing', 'full', 3, 5, 0),
  armour('Laminate fabric', 'full', 5, 10, 22),
  armour('Cuir bouilli', 'full', 6, 15, 25),
  armour('Scale mail', 'full', 8, 20, 29),
  armour('Chain mail', 'full', 8, 30, 30),
  armour('Plate mail', 'full', 10, 40, 32),
  armour('Full plate', 'full', 12, 50, 31),
];

export const armourOf = (key: string): Armour | undefined => ARMOURS.find((each) => each.key === key);

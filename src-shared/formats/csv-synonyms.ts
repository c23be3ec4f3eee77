const words = (list: string): string[] => list.split(', ');

const SPEED = words(
  'speed, spd, move, movement, mv, walk, walk speed, walking speed, vitesse, bewegung, velocidad',
);

/** The other headings that people give a column, by its key. */
export const SYNONYMS: Record<string, readonly string[]> = {
  name: words(
    'monster, creature, foe, enemy, npc, monster name, creature name, foe name, enemy name, nom, monstre, nombre, nome',
  ),
  hp: words(
    'hit points, hit point, max hp, hp max, maximum hp, average hp, avg hp, hits, health, health pool, life, pv, points de vie, tp, trefferpunkte, lebenspunkte, pg, hit dice, hd',
  ),
  tags: words('tag, type, creature type, category, keywords, environment, habitat, typ, tipo'),
  notes: words(
    'note, description, comment, comments, remarks, tactics, lore, text, texte, notizen, beschreibung, notas',
  ),
  abilities: words('ability, powers, own skills'),
  size: words('tiles'),
  'total-ac': words(
    'ac, armor class, armour class, defence, defense, armor, armour, ca, classe d’armure, rk, rüstungsklasse',
  ),
  'speed-feet': SPEED,
  'speed-metres': SPEED,
  'speed-tiles': SPEED,
  speed: SPEED,
  'total-initiative': words(
    'init, ini, initiative, initiative bonus, init bonus, initiative modifier, initiative mod, init mod',
  ),
  'total-attack': words(
    'to hit, hit, attack, attack bonus, attack modifier, attack mod, hit bonus, to hit bonus, atk, atk bonus, ab',
  ),
  'total-damage': words(
    'damage, dmg, dam, damage dice, damage roll, attack, attacks, attack 1, weapon, dégâts, schaden, daño',
  ),
};

export function packTexts(): { foes: string; spells: string };

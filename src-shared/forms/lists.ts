/** The entries of a typed list, which commas or semicolons part. Blank entries are dropped, and the rest are not trimmed. */
export const listed = (typed: string): string[] => typed.split(/[,;]/).filter((entry) => entry.trim() !== '');

// Units that several tests share.
import { unit } from "./storage.mjs";

export const melee = (name, dice) => ({ name, dice });
export const ranged = (name, dice, traits) => ({ name, dice, reach: "ranged", ...traits });

const hero = (name, strength, dex, score, armor, weapon) =>
  unit(name, "5'10\"", { hero: true, strength, dex, score, armor, weapons: [weapon] });

export const KNIGHT = hero("Knight", 64, 50, 65, "6", melee("Sword", "2D"));
export const RANGER = hero("Ranger", 50, 70, 70, "2", ranged("Bow", "1D+2"));
export const WIZARD = hero("Wizard", 42, 55, 60, "0", ranged("Bolt", "3D"));
export const CLERIC = hero("Cleric", 56, 45, 55, "4", melee("Mace", "1D+1"));
export const FAMILIAR = unit("Familiar", "9 in", {
  written_for: "own",
  strength: 80,
  dex: 70,
  score: 40,
  weapons: [melee("Nip", "1D")],
});
export const GOBLIN = unit("Goblin", "3'6\"", {
  strength: 30,
  dex: 45,
  score: 40,
  armor: "1",
  weapons: [melee("Spear", "1D+1")],
});
export const TROOPER = unit("Trooper", "6 ft", {
  strength: 50,
  score: 50,
  armor: "4",
  weapons: [ranged("Rifle", "2D")],
});
export const WITCH = unit("Witch", "5'10\"", {
  hero: true,
  bp: "20",
  score: 60,
  weapons: [
    melee("Staff", "1D"),
    ranged("Entangle", "1D", { kind: "condition", resisted_with: "str", gives: "Grabbed", turns: 2 }),
    ranged("Dart", "1D", { needs_no_roll: true, ignores_armor: true }),
    { name: "Mend", kind: "healing", dice: "2D", uses: 2 },
    { name: "Lore", kind: "skill", dice: "1D", score: 70 },
  ],
});
export const PARTY = [KNIGHT, RANGER, WIZARD, CLERIC, FAMILIAR];

/** A book's dragon, restated on its own Giant scale. */
export const DRAGON = unit("Dragon", "40 ft", {
  written_for: "own",
  bp: "24",
  score: 80,
  weapons: [melee("Bite", "1D"), ranged("Breath", "2D", { area: true })],
});

export const HALFLING = unit("Halfling", "3 ft", {
  hero: true,
  strength: 32,
  dex: 74,
  score: 77,
  armor: "3",
  weapons: [melee("Knife", "1D")],
});
export const GIANT = unit("Giant", "25 ft", {
  written_for: "own",
  strength: 30,
  bp: "24",
  score: 60,
  armor: "1",
  weapons: [melee("Fist", "1D")],
});
export const HORSE = unit("Horse", "8 ft", { hero: true, bp: "40", mov: "16" });
export const SHIP = unit("Ship", "50 ft", {
  hero: true,
  written_for: "own",
  bp: "10",
  score: 20,
  weapons: [ranged("Cannon", "1D", { uses: 4 })],
});

export const GOBLINS = [1, 2, 3, 4, 5, 6].map((number) => ({ ...GOBLIN, name: `Goblin ${number}` }));
export const TWELVE = [...PARTY, ...GOBLINS, DRAGON];

/** What each of the twelve starts with: half its STR, but for the dragon. */
export const UNHURT = {
  Knight: 32,
  Ranger: 25,
  Wizard: 21,
  Cleric: 28,
  Familiar: 40,
  Dragon: 24,
  ...Object.fromEntries(GOBLINS.map(({ name }) => [name, 15])),
};

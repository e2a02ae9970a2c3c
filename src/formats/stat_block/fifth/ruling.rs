//! From 5e's numbers to d00Lite's. Neither publisher offers a conversion, so this is a ruling.

/// For a creature that makes no attack roll.
pub const PLAIN_SCORE: i32 = 50;

/// For an action that recharges on a roll.
pub const USES_WITH_RECHARGE: i32 = 2;

pub fn ability(score: i32) -> i32 {
    5 * score
}

pub fn modifier(score: i32) -> i32 {
    (score - 10).div_euclid(2)
}

/// Half of the Armor Class that Dexterity does not explain.
pub fn armor(class: i32, dexterity: Option<i32>) -> i32 {
    (class - 10 - dexterity.map_or(0, modifier)).div_euclid(2).max(0)
}

pub fn score(bonus_to_hit: i32) -> i32 {
    40 + 5 * bonus_to_hit
}

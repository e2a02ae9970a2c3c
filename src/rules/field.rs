//! Every input of an attack or a sizing, and all that is known about each.

use super::Role;

/// What a field is about, which decides what clears it and where it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Name,
    Figure,
    Length,
    /// A size in a rule set's notation, which overrules a length.
    Size,
    Build,
    Stance,
    /// Any other stat of the unit.
    Stat,
    Weapon,
    Bid,
    /// Something true of this one attack or question, and not of a unit.
    Situation,
    /// What the dice showed, and what was chosen after.
    Roll,
}

struct FieldTraits {
    key: &'static str,
    label: &'static str,
    role: Option<Role>,
    topic: Topic,
    differs_by_game: bool,
}

macro_rules! fields {
    ($($field:ident = $key:literal, $label:literal, $role:expr, $topic:ident, $differs:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Field { $($field),+ }

        impl Field {
            pub const ALL: &[Self] = &[$(Self::$field),+];

            fn row(self) -> &'static FieldTraits {
                match self {
                    $(Self::$field => &FieldTraits {
                        key: $key,
                        label: $label,
                        role: $role,
                        topic: Topic::$topic,
                        differs_by_game: $differs,
                    },)+
                }
            }
        }
    };
}

const ATTACKER: Option<Role> = Some(Role::Attacker);
const DEFENDER: Option<Role> = Some(Role::Defender);
const NEITHER: Option<Role> = None;
const PER_GAME: bool = true;
const ANY_GAME: bool = false;

fields! {
    Length       = "len",        "Length",                         NEITHER,  Length,    ANY_GAME;
    Size         = "size",       "Size scale",                     NEITHER,  Size,      ANY_GAME;
    Multiplier   = "multiplier", "Multiplier",                     NEITHER,  Size,      ANY_GAME;
    CovenantSize = "covenant",   "Covenant size",                  NEITHER,  Size,      ANY_GAME;
    Build        = "build",      "Build",                          NEITHER,  Build,     ANY_GAME;
    Figure       = "figure",     "Shape",                          NEITHER,  Figure,    ANY_GAME;
    Strength     = "str",        "STR",                            NEITHER,  Stat,      ANY_GAME;
    Mov          = "mov",        "MOV rating",                     NEITHER,  Stat,      ANY_GAME;
    Drive        = "drive",      "Drive",                          NEITHER,  Stat,      ANY_GAME;
    Price        = "price",      "Listed price",                   NEITHER,  Situation, ANY_GAME;

    AName        = "a.name",     "Name",                           ATTACKER, Name,      ANY_GAME;
    AFigure      = "a.figure",   "Shape",                          ATTACKER, Figure,    ANY_GAME;
    ALength      = "a.len",      "Length",                         ATTACKER, Length,    ANY_GAME;
    ASize        = "a.size",     "Size",                           ATTACKER, Size,      ANY_GAME;
    AStrength    = "a.str",      "STR",                            ATTACKER, Stat,      ANY_GAME;
    AHero        = "a.hero",     "Hero",                           ATTACKER, Stat,      ANY_GAME;
    ADex         = "a.dex",      "DEX",                            ATTACKER, Stat,      ANY_GAME;
    ALevel       = "a.level",    "Skill level",                    ATTACKER, Stat,      ANY_GAME;
    AFocus       = "a.skill",    "Skill is",                       ATTACKER, Stat,      ANY_GAME;
    AAction      = "a.action",   "Action this turn",               ATTACKER, Situation, ANY_GAME;
    AMagnitude   = "a.mag",      "STR magnitude",                  ATTACKER, Stat,      ANY_GAME;
    AStance      = "a.stance",   "Stance",                         ATTACKER, Stance,    ANY_GAME;
    AExtra       = "a.extra",    "Other advantages",               ATTACKER, Situation, ANY_GAME;
    ABid         = "a.bid",      "Bid",                            ATTACKER, Bid,       ANY_GAME;
    Score        = "score",      "Score",                          ATTACKER, Weapon,    ANY_GAME;
    Modifier     = "mod",        "Other modifier",                 ATTACKER, Situation, ANY_GAME;
    Weapon       = "weapon",     "Weapon",                         ATTACKER, Weapon,    ANY_GAME;
    Reach        = "kind",       "Kind",                           ATTACKER, Weapon,    ANY_GAME;
    Damage       = "dmg",        "Damage",                         ATTACKER, Weapon,    PER_GAME;
    Area         = "area",       "Covers an area",                 ATTACKER, Weapon,    ANY_GAME;
    Magnitude    = "mag",        "Attack magnitude",               ATTACKER, Weapon,    ANY_GAME;
    Sized        = "sized",      "Sized to its wielder",           ATTACKER, Weapon,    ANY_GAME;
    NeedsNoRoll  = "no-roll",    "Needs no roll",                  ATTACKER, Weapon,    ANY_GAME;
    ResistedWith = "against",    "Resisted with",                  ATTACKER, Weapon,    ANY_GAME;
    IgnoresArmor = "no-armor",   "Ignores armor",                  ATTACKER, Weapon,    ANY_GAME;
    SharedRoll   = "several",    "One roll for several targets",   ATTACKER, Situation, ANY_GAME;

    DName        = "d.name",     "Name",                           DEFENDER, Name,      ANY_GAME;
    DFigure      = "d.figure",   "Shape",                          DEFENDER, Figure,    ANY_GAME;
    DLength      = "d.len",      "Length",                         DEFENDER, Length,    ANY_GAME;
    DSize        = "d.size",     "Size",                           DEFENDER, Size,      ANY_GAME;
    DArmor       = "d.armor",    "Armor",                          DEFENDER, Stat,      PER_GAME;
    DDex         = "d.dex",      "Resists with DEX",               DEFENDER, Stat,      ANY_GAME;
    DAbility     = "d.ability",  "Ability that resists",           DEFENDER, Stat,      ANY_GAME;
    DAction      = "d.action",   "Action this turn",               DEFENDER, Situation, ANY_GAME;
    DModifier    = "d.mod",      "Modifier to resist",             DEFENDER, Situation, ANY_GAME;
    DSwarm       = "d.swarm",    "A swarm",                        DEFENDER, Stat,      ANY_GAME;
    DBp          = "d.bp",       "BP left",                        DEFENDER, Stat,      PER_GAME;
    DMagnitude   = "d.mag",      "BP magnitude",                   DEFENDER, Stat,      ANY_GAME;
    DCover       = "d.cover",    "Cover, %",                       DEFENDER, Situation, ANY_GAME;
    DStance      = "d.stance",   "Stance",                         DEFENDER, Stance,    ANY_GAME;
    DExtra       = "d.extra",    "Other advantages",               DEFENDER, Situation, ANY_GAME;
    DBid         = "d.bid",      "Bid",                            DEFENDER, Bid,       ANY_GAME;
    Part         = "part",       "Called shot",                    DEFENDER, Situation, ANY_GAME;
    Unsuited     = "unsuited",   "Armor not made for this damage", DEFENDER, Situation, ANY_GAME;

    AttackRoll   = "d00",        "Attack d00",                     NEITHER,  Roll,      ANY_GAME;
    ResistRoll   = "d.d00",      "Resist d00",                     NEITHER,  Roll,      ANY_GAME;
    Roll         = "roll",       "Damage roll",                    NEITHER,  Roll,      ANY_GAME;
    Critical     = "crit",       "Critical",                       NEITHER,  Roll,      ANY_GAME;
    Resisted     = "resisted",   "Resisted",                       NEITHER,  Roll,      ANY_GAME;
    Limit        = "limit",      "Hold back to",                   NEITHER,  Roll,      ANY_GAME;
}

impl Field {
    /// Its name in links. Once released, it never changes.
    pub fn key(self) -> &'static str {
        self.row().key
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|field| field.key() == key)
    }

    /// What the screen calls it.
    pub fn label(self) -> &'static str {
        self.row().label
    }

    /// The side of an attack that it belongs to.
    pub fn role(self) -> Option<Role> {
        self.row().role
    }

    pub fn topic(self) -> Topic {
        self.row().topic
    }

    /// Whether a value typed for one game would mean something else in another.
    pub fn differs_by_game(self) -> bool {
        self.row().differs_by_game
    }

    /// The same field of the other side, for those that say who a side is.
    pub fn opposite(self) -> Option<Self> {
        use Topic::*;
        if !matches!(self.topic(), Name | Figure | Length | Size | Stance) {
            return None;
        }
        let role = Some(self.role()?.other());
        Self::ALL
            .iter()
            .copied()
            .find(|other| other.role() == role && other.topic() == self.topic())
    }
}

//! Every rule that the engine applies: its origin, and what it says in our own words.

use super::Switch;
use crate::notation::named;

named! {
    /// Where a rule comes from. Only a printed one is certainly the publisher's.
    pub enum Origin {
        Printed = "printed" "Printed",
        BaseGame = "base-game" "Base game",
        Ruling = "ruling" "Ruling",
        HouseTable = "house-table" "House table",
    }
}

impl Origin {
    #[doc(hidden)]
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Printed => "The source states it.",
            Self::BaseGame => {
                "The source leans on it without stating it. It comes from the publishers’ other posts, reviews and fan tools, not from a rulebook."
            }
            Self::Ruling => "The source is silent or has two readings, and this one is ours.",
            Self::HouseTable => {
                "The publisher’s table could not be obtained, so this one is ours. If you have the book, enter its figures."
            }
        }
    }
}

/// A run of rules that rule sets take or leave together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Scales,
    Multipliers,
    D00Basics,
    D00Fights,
    Covenant,
    CovenantFights,
    AnyFight,
}

impl Chapter {
    /// Whether it is about running a fight, rather than about size.
    pub fn is_about_turns(self) -> bool {
        matches!(self, Self::D00Fights | Self::CovenantFights | Self::AnyFight)
    }
}

macro_rules! catalog {
    ($($rule:ident = $key:literal $title:literal, $chapter:ident, $origin:ident, $text:literal;)+) => {
        named! {
            pub enum Rule { $($rule = $key $title,)+ }
        }

        const ENTRIES: &[(Chapter, Origin)] = &[$((Chapter::$chapter, Origin::$origin),)+];
        /// Apart from the entries, so that the app's first file need not carry them.
        const TEXTS: &[&str] = &[$($text,)+];
    };
}

catalog! {
    Scales = "scales" "The eleven scales", Scales, Printed,
        "Creatures, robots and vehicles share one chart. A size is a scale and a subsize, from 0.1 to 10.9, judged from the longest measurement. The GM may move it where length misleads. There is no 3.0: 3.1 follows 2.9.";
    Subsizes = "subsizes" "Subsizes", Scales, Ruling,
        "A scale runs until the next begins. The subsize is the length divided by the scale’s start, rounded down, 9 at most. Steps between sizes count subsizes, nine to a scale.";
    StrRoll = "str-roll" "Rolling STR", Scales, Printed,
        "On the unit’s own scale, subsize 1 rolls 1D+10 for STR and subsize 3 rolls 3D+30.";
    StrPattern = "str-pattern" "STR at other subsizes", Scales, Ruling,
        "Every subsize follows that pattern: one die and 10 points for each subsize.";
    Near = "near" "Attacks within a scale", Scales, Printed,
        "A target five steps larger is +5 to hit, and one five steps smaller is −5, if it is within reach.";
    NearSteps = "near-steps" "Other gaps within a scale", Scales, Ruling,
        "The source gives only the gap of five steps.";
    Far = "far" "Attacks across scales", Scales, Printed,
        "Each subsize is worth 10: a bonus against a larger target and a penalty against a smaller. Size never modifies defense.";
    FarSteps = "far-steps" "Counting across scales", Scales, Ruling,
        "The source can be read two ways on which subsizes count.";
    Stealth = "stealth" "Stealth and perception", Scales, Printed,
        "On both checks, the smaller unit gains 5 a step and the larger loses 5 a step.";
    Factor = "factor" "Damage across scales", Scales, Printed,
        "Roll first. Then multiply by 10 for each magnitude that the attack is above the defender’s BP, or divide by 10 for each one below.";
    Magnitude = "magnitude" "Magnitudes", Scales, Ruling,
        "STR, BP and each weapon sit on a scale, which changes damage and nothing else. Unless set, STR and ranged attacks are on the unit’s scale, and BP and melee attacks follow STR. The STR bonus always converts from the STR magnitude.";
    WrittenFor = "written-for" "Stat blocks", Scales, Printed,
        "Stats may be written for the unit’s own scale or, as in published books, for the character scale. A book’s dragon with 240 BP has 24 Giant BP.";
    HalfPoint = "half-point" "Half a point", Scales, Printed,
        "A blow that comes to less than 1 against the next scale up deals half a point, which costs a BP once a second half joins it.";
    Rounding = "rounding" "Rounding damage", Scales, Ruling,
        "After armor, 1 or more rounds up, 0.1 to just under 1 is half a point, and less is nothing.";
    Growth = "growth" "Growing and shrinking", Scales, Ruling,
        "A unit that changes size keeps the numbers of its BP and wounds. Magnitudes that were not set follow its new scale, and a book’s stats move by as many scales as it does.";
    ResizedCopy = "copy" "A bigger or smaller copy", Scales, Ruling,
        "A copy twice as long has twice the STR, BP, armor and average damage, restated for its new scale, and so on for any length. Other abilities and scores stay. A weapon takes the dice with the nearest average, one magnitude lower if that is under 2.5. At ten times the length only the scale moves.";
    Bump = "bump" "Bumping dice a scale", Scales, Ruling,
        "Ten dice become 1D, five more become 1D/2, and each two left over add 1, rounded up. A flat modifier adds a tenth of itself. A factor of ten is divided by ten. Four dice or fewer are rolled, then divided.";
    Cost = "cost" "Equipment cost", Scales, Printed,
        "Gear bought after character creation doubles in price each two subsizes above 4 and halves each two below. It is ten times dearer for each scale above Medium, and a tenth for each below.";
    CostPairs = "cost-pairs" "Cost at odd subsizes", Scales, Ruling,
        "Only full pairs of subsizes change the price.";
    Move = "move" "Movement", Scales, Printed,
        "A unit n scales above Medium multiplies its MOV by 10n, and one n scales below divides by 10n.";
    MovePowers = "move-powers" "Reading 10n", Scales, Ruling,
        "The source’s 10n may be a product or a power.";
    SubsizeTable = "subsize-table" "Subsize names and MOV", Scales, HouseTable,
        "Only two names are printed: 2.1 Small and 2.6 Very Tall. Every MOV starts at a human’s 8. A unit’s own MOV replaces the table’s.";
    Drives = "drives" "Propulsion", Scales, HouseTable,
        "A drive other than legs multiplies MOV to give the top maneuvering speed.";

    Bands = "bands" "Size multipliers", Multipliers, Printed,
        "A human is 1. From 2′6″ to 3′ is 0.5, 5′ to 5′11″ is 1, and 10′ to 11′11″ is 2.";
    Suggested = "suggested" "Other lengths", Multipliers, Ruling,
        "Divide the length by 5.5 ft and round to one decimal, or to two digits under 0.1. The GM may type any multiplier instead.";
    Ratio = "ratio" "The ratio", Multipliers, Printed,
        "Divide the attacker’s multiplier by the defender’s. The attacker’s damage and STR bonus count that many times. A larger attacker multiplies before rolling, and a smaller one after.";
    RatioModifier = "ratio-modifier" "Hitting and defending", Multipliers, Printed,
        "For each whole time that it is the smaller’s size, the larger unit takes −2 to attack and to defend, and the smaller gains 2.";
    EqualSizes = "equal-sizes" "Equal sizes", Multipliers, Ruling,
        "Units of the same size have no modifier.";
    Pool = "pool" "Uneven ratios", Multipliers, Ruling,
        "Multiply the dice by the whole part of the ratio, up to 100 dice, then multiply the roll by what is left. Divided dice, and one roll shared by several targets, are multiplied only after rolling.";
    Unsized = "unsized" "Weapons of another size", Multipliers, Printed,
        "A weapon that is not sized to its wielder keeps its own damage. Only the STR bonus is multiplied.";
    HeroRounding = "hero-rounding" "Fractions", Multipliers, Printed,
        "A hero’s damage rounds up. Anyone else’s keeps its fraction.";
    Thousandths = "thousandths" "Long fractions", Multipliers, Ruling,
        "A fraction is kept to the nearest thousandth.";

    Check = "check" "Checks", D00Basics, BaseGame,
        "Roll 00 to 99 and succeed at or under the score. D is a ten-sided die, and a term such as 1D/2 rounds up.";
    Sure = "sure" "Sure hits and misses", D00Basics, Printed,
        "An attack always hits on 00 and always misses on 99.";
    SureChecks = "sure-checks" "Sure rolls on any check", D00Basics, Ruling,
        "Resisting has sure rolls too. BareBones Fantasy widens them to bands.";
    Score = "score" "Attack score", D00Basics, BaseGame,
        "Half of DEX, rounded up, plus 10 a skill level, plus 20 for a primary or 10 for a secondary skill. Melee uses DEX too.";
    Actions = "actions" "Several actions", D00Basics, BaseGame,
        "Each action after the first in a turn takes a further −20. Resisting is an action.";
    Area = "area" "Area weapons", D00Basics, Ruling,
        "Size does not modify the chance to hit with breath, a blast or flak. Without this, the very large would almost never hit the very small.";
    Swarm = "swarm" "Swarms", D00Basics, Ruling,
        "A swarm is one unit, sized by its whole mass. Its attacks cover an area, and it takes half damage from any weapon that does not.";
    Critical = "critical" "Criticals", D00Basics, Ruling,
        "A hit on doubles deals double damage.";
    ResistCheck = "resist-check" "Resisting", D00Basics, BaseGame,
        "A defender may resist a hit with a DEX check.";
    Spells = "spells" "Spells and powers", D00Basics, BaseGame,
        "A spell or power names the ability that resists it, and some ignore ordinary armor.";
    OwnActions = "own-actions" "A fighter’s own actions", D00Basics, Ruling,
        "An action has a score or needs no roll. It is resisted with one ability, DEX unless set, or with none. It deals damage or heals, and may give a condition too, or only that. A resisted action gives no condition. Size modifies its chance only if it is aimed at an enemy and covers no area.";
    Resist = "resist" "What resisting does", D00Basics, Ruling,
        "A success on doubles always negates the damage.";
    Bonus = "bonus" "STR bonus", D00Basics, BaseGame,
        "Melee damage adds (STR − 55) ÷ 5, never below 0.";
    BonusRounding = "bonus-rounding" "Rounding the bonus", D00Basics, Ruling,
        "The source gives a STR 64 hero +2, where BareBones Fantasy rounds down.";
    BodyPoints = "bp" "Body points", D00Basics, BaseGame,
        "BP is half of STR, rounded up.";
    Armor = "armor" "Armor", D00Basics, BaseGame,
        "Armor comes off each hit.";
    Order = "order" "The order of damage", D00Basics, Ruling,
        "Roll (never below 0), then STR bonus, size, critical, resistance, swarm, armor (on the magnitude of the defender’s BP) and rounding. Wounds add up exactly, and a unit is down when they reach its BP.";
    HoldBack = "hold-back" "Holding back", D00Basics, Printed,
        "An attacker may deal less than it rolled.";

    Conversion = "conversion" "Creatures from D&D 5e", D00Basics, Ruling,
        "Neither publisher offers a conversion. Tiny is 1½ ft, Small 3 ft, Medium 5′9″, Large 10 ft, Huge 20 ft and Gargantuan 40 ft. Abilities are multiplied by 5, and hit points are BP on the character scale. Armor is half of what AC has over 10 and the Dexterity modifier. An attack scores 40, plus 5 for each point to hit, and keeps its dice. Damage against a saving throw covers an area. What works N times a day has N uses, and what recharges has two.";

    Initiative = "initiative" "Initiative", D00Fights, BaseGame,
        "INIT is 1, plus 1 each for a DEX or a LOG of 65 or more. Each fighter rolls that many dice and keeps the best, and the highest goes first.";
    TurnOrder = "turn-order" "The order of turns", D00Fights, Ruling,
        "Ties go to the higher DEX, then to the party, then to whoever joined first. Copies added together share one roll. A late arrival whose place has passed waits for the next round. The GM may move anyone.";
    Abilities = "abilities" "Ability checks", D00Fights, BaseGame,
        "The abilities are STR, DEX, LOG and WIL. A check against one is an action like any other. Counts of actions clear with each new round.";
    Skills = "skills" "Skills", D00Fights, BaseGame,
        "A skill is a name and a percentage, and is checked as an ability is.";
    Unstated = "unstated" "Abilities that are not given", D00Fights, Ruling,
        "DEX, LOG or WIL counts as 50 until it is set, and STR as the average for the size. Stealth starts from DEX and perception from LOG, and the GM may choose another.";
    ResistAfter = "resist-after" "When to resist", D00Fights, Ruling,
        "A defender chooses whether to resist once it has been hit. A miss costs it no action.";
    Volley = "volley" "Volleys", D00Fights, Ruling,
        "Each standing copy in a group makes its own attack, with its own roll. Several targets are dealt out among the copies in turn. A target may resist any of the hits, each as an action. Copies in a vessel act apart from those outside it.";
    Healing = "healing" "Healing", D00Fights, Ruling,
        "Healing is a number or dice, on the magnitude of the target’s BP, and stops at full BP. Between fights it spends a use, and is not counted as an action.";
    Climbing = "climbing" "Climbing", D00Fights, Ruling,
        "A DEX check, as an action, climbs a host at least three times as long. The climber’s melee hits on it find a weak spot: they are critical, and ignore armor. The host attacks it at −20, and never with an area. The host may shake, as an action: the climber makes a STR check or falls.";
    Held = "held" "Held", D00Fights, Ruling,
        "A melee hit that is not resisted may hold a target no longer than the attacker, in place of damage. The target is Grabbed. It escapes with a STR check, as an action, at −5 for each step that the host is larger or, under multipliers, −2 for each whole multiple.";
    Falling = "falling" "Falling", D00Fights, Ruling,
        "A climber falls when it is shaken off, or its host is down or gone. A fall is 1D on the character scale for each full 10 ft of the host’s height, at most 20D, and ignores armor. The GM may waive it.";

    Doubling = "doubling" "Sizes", Covenant, Printed,
        "Size 1 is 0.125 m in the longest dimension, and each size doubles it. A thin body may be a size less, and a massive one a size more.";
    Fit = "fit" "Between sizes", Covenant, Ruling,
        "A length takes the smallest size whose listed length, plus a fifth, is at least as long. No unit is under size 1.";
    SizeBids = "size-bids" "Size in bids", Covenant, Printed,
        "For each size that the attacker is smaller, it has 1 advantage on attack and stealth bids and deals 5 less. For each size larger, it has 1 disadvantage and deals 5 more.";
    Net = "net" "Net advantages", Covenant, Ruling,
        "Advantages and disadvantages cancel, leaving a net count.";
    Cover = "cover" "Cover and shields", Covenant, Printed,
        "A target counts 1 size smaller when 50% covered, 2 at 75%, and 3 above that.";
    CoverReach = "cover-reach" "What cover changes", Covenant, Ruling,
        "From 50% to just under 75% is 1 size. Cover counts against close attacks too, may take a size under 1, and never changes stealth.";
    Stance = "stance" "Stance", Covenant, Printed,
        "Kneeling counts 1 and prone 2: that many advantages on the unit’s ranged attacks and on its defense against them, and as many disadvantages against close attacks.";
    CalledShots = "called-shots" "Called shots", Covenant, HouseTable,
        "Aiming at a body part brings disadvantages on the attack bid. Ours count one for each halving of the body’s length. Damage is unchanged.";
    Bids = "bids" "Bids", Covenant, BaseGame,
        "There are no dice. A bid costs Discipline: half with a net advantage, double with a net disadvantage. The attacker must bid more than the defender.";
    Paying = "paying" "Paying for bids", Covenant, Ruling,
        "Both sides pay. Half a cost rounds up, and half of an armor rounds down.";
    Discipline = "discipline" "Damage", Covenant, BaseGame,
        "One-handed weapons deal 30, two-handed 40 and heavy 50. What armor leaves comes off Discipline, and at 0 the unit is down. Armor counts half against damage that it was not made for.";

    Turns = "turns" "Turns", CovenantFights, BaseGame,
        "Each character takes one turn a round. The rule for their order could not be obtained, so the GM sets it.";
    Affording = "affording" "The most you can bid", CovenantFights, Ruling,
        "Nobody may make a bid that costs more Discipline than they have left.";
    ConditionBids = "condition-bids" "Conditions in bids", CovenantFights, Ruling,
        "A condition’s modifier counts as one advantage or disadvantage. Prone and cover use the printed rules, with Behind cover as 50% unless more is set.";
    OwnActionBids = "own-action-bids" "A fighter’s own actions", CovenantFights, Ruling,
        "An action that wins its bid may ignore armor or give a condition. Healing, and a condition for someone on the same side, need no bid. Healing stops at full Discipline.";
    Shields = "shields" "Raising a shield", CovenantFights, Ruling,
        "A shield is gear with a percentage of cover, which applies while it is raised. Only the best cover counts.";
    ClimbingBids = "climbing-bids" "Climbing", CovenantFights, Ruling,
        "Winning an opposed bid climbs a host at least three times as long. The climber’s close hits on it ignore armor, and the host attacks it with a disadvantage. The host shakes it off by outbidding it. A fall deals 10 for each size that the host is above 5, and the GM may waive it.";
    HeldBids = "held-bids" "Held", CovenantFights, Ruling,
        "A close hit may hold a target no longer than the attacker, in place of damage. The target is Grabbed, and escapes by outbidding the host.";
    HoldSizes = "hold-sizes" "Size in a hold", CovenantFights, BaseGame,
        "In a hold, each side has as many disadvantages as the other’s size.";

    Conditions = "conditions" "Conditions", AnyFight, HouseTable,
        "A condition lasts until it is removed, or for a number of its bearer’s turns. Their modifiers add up. Dazed, Weakened and Slowed are names from d00Lite’s publisher, with effects of our own.";
    Down = "down" "The fallen", AnyFight, Ruling,
        "A fighter that is down takes no turn. The rules for dying and recovery could not be obtained, and are left to the GM.";
    Hosts = "hosts" "On, in and held", AnyFight, Ruling,
        "A fighter may have one host, which it rides, is aboard, climbs or is held by. Hosts may chain, and never loop. Anyone not held may leave freely, and every relation ends when the host is down or gone. The lengths are suggestions, which the GM may overrule.";
    Riding = "riding" "Riding", AnyFight, Ruling,
        "A mount is at least 1.2 times as long as its rider. Both act, and either can be attacked. The rider has the mount’s MOV.";
    Aboard = "aboard" "Aboard", AnyFight, Ruling,
        "The host is at least twice as long. Nothing outside can attack those aboard, or be attacked with their own weapons. They may use any of the host’s, with their own score and actions and the host’s size, magnitudes and uses. The host takes no turn while anyone aboard can.";
}

impl Rule {
    pub fn chapter(self) -> Chapter {
        ENTRIES[self as usize].0
    }

    pub fn origin(self) -> Origin {
        ENTRIES[self as usize].1
    }

    pub fn text(self) -> &'static str {
        TEXTS[self as usize]
    }

    /// The house rule to show with this rule. Where two share one, it goes with the ruling.
    pub fn own_switch(self) -> Option<Switch> {
        if self.origin() == Origin::Ruling { self.switch() } else { None }
    }

    /// The house rule that changes this rule.
    pub fn switch(self) -> Option<Switch> {
        match self {
            Self::Sure | Self::SureChecks => Some(Switch::Sure),
            Self::ResistCheck | Self::Resist => Some(Switch::Resist),
            Self::Bonus | Self::BonusRounding => Some(Switch::Bonus),
            Self::Near | Self::NearSteps => Some(Switch::Near),
            Self::Far | Self::FarSteps => Some(Switch::Far),
            Self::Move | Self::MovePowers => Some(Switch::Move),
            Self::Cover | Self::CoverReach => Some(Switch::Cover),
            Self::Initiative | Self::TurnOrder => Some(Switch::Init),
            _ => None,
        }
    }
}

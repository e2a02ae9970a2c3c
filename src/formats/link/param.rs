//! The names of a link's parameters. Once released, a key never changes.

use crate::notation::{Named, named};

named! {
    pub enum Param {
        Rules = "rules" "Rule set",

        Length = "len" "Length",
        Size = "size" "Size scale",
        Multiplier = "multiplier" "Multiplier",
        Covenant = "covenant" "Covenant size",
        Build = "build" "Build",
        Figure = "figure" "Shape",
        Strength = "str" "STR",
        Mov = "mov" "MOV rating",
        Drive = "drive" "Drive",
        Price = "price" "Listed price",

        AName = "a.name" "Name",
        AFigure = "a.figure" "Shape",
        ALength = "a.len" "Length",
        ASize = "a.size" "Size",
        AStrength = "a.str" "STR",
        AHero = "a.hero" "Hero",
        ADex = "a.dex" "DEX",
        ALevel = "a.level" "Skill level",
        AFocus = "a.skill" "Skill is",
        AAction = "a.action" "Action this turn",
        AMagnitude = "a.mag" "STR magnitude",
        AStance = "a.stance" "Stance",
        AExtra = "a.extra" "Other advantages",
        ABid = "a.bid" "Bid",
        Score = "score" "Attack score",
        Modifier = "mod" "Other modifier",

        Weapon = "weapon" "Weapon",
        Kind = "kind" "Kind",
        Damage = "dmg" "Damage",
        Area = "area" "Covers an area",
        Magnitude = "mag" "Attack magnitude",
        Sized = "sized" "Sized to its wielder",

        DName = "d.name" "Name",
        DFigure = "d.figure" "Shape",
        DLength = "d.len" "Length",
        DSize = "d.size" "Size",
        DArmor = "d.armor" "Armor",
        DDex = "d.dex" "Resists with DEX",
        DAction = "d.action" "Action this turn",
        DBp = "d.bp" "BP left",
        DMagnitude = "d.mag" "BP magnitude",
        DCover = "d.cover" "Cover, %",
        DStance = "d.stance" "Stance",
        DExtra = "d.extra" "Other advantages",
        DBid = "d.bid" "Bid",
        Part = "part" "Called shot",
        Unsuited = "unsuited" "Armor not made for this damage",

        AttackRoll = "d00" "Attack d00",
        ResistRoll = "d.d00" "Resist d00",
        Roll = "roll" "Damage roll",
        Critical = "crit" "Critical",
        Resisted = "resisted" "Resisted",
        Limit = "limit" "Hold back to",
        SharedRoll = "several" "One roll for several targets",

        Show = "show" "Show",
        Height = "height" "Height in view",
        At = "at" "Place in the line-up",
        Pick = "pick" "First figure",
        Versus = "versus" "Second figure",
        View = "view" "View",
        Add = "add" "Shared units",
        Rule = "rule" "Rule",
        Sheet = "sheet" "Sheet",
        Scale = "scale" "Stats on scale",
        Shared = "shared" "Start of a shared link",
        End = "end" "End of a shared link",
    }
}

impl Param {
    /// Whether it is chosen afresh for each target.
    pub fn is_about_target(self) -> bool {
        self.key().starts_with("d.") || matches!(self, Self::Part | Self::Unsuited | Self::Resisted)
    }
}

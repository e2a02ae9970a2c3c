//! The names in a link. Once released, a name never changes.

use crate::notation::named;
use crate::rules::Field;

named! {
    #[derive(Default)]
    pub enum Screen {
        #[default]
        Attack = "attack" "Attack",
        Fight = "fight" "Fight",
        Size = "size" "Size",
        Chart = "chart" "Chart",
        Units = "units" "Units",
        Rules = "rules" "Rules",
        Print = "print" "Print",
    }
}

named! {
    /// What `#/print` prints.
    #[derive(Default)]
    pub enum Sheet {
        #[default]
        Screen = "screen" "GM screen",
        Turns = "turns" "Turns",
        Cards = "cards" "Stat cards",
        Grid = "grid" "Fight grid",
    }
}

named! {
    /// A parameter that says what a screen shows, and is no input to a calculation.
    pub enum Param {
        Rules = "rules" "Rule set",
        Length = "len" "Length",
        Figure = "figure" "Shape",
        Show = "show" "Show",
        Height = "height" "Height in view",
        At = "at" "Place in the line-up",
        Pick = "pick" "First figure",
        Versus = "versus" "Second figure",
        Alone = "alone" "Just the two figures",
        View = "view" "View",
        Unit = "unit" "Unit",
        Find = "find" "Search",
        Tag = "tag" "Tag",
        Add = "add" "Shared units",
        Rule = "rule" "Rule",
        Sheet = "sheet" "Sheet",
        Scale = "scale" "Stats on scale",
        Shared = "shared" "Start of a shared link",
        End = "end" "End of a shared link",
    }
}

/// The parameter that holds an input.
pub fn key_of(field: Field) -> &'static str {
    match field {
        Field::Length => "len",
        Field::Size => "size",
        Field::Multiplier => "multiplier",
        Field::CovenantSize => "covenant",
        Field::Build => "build",
        Field::Figure => "figure",
        Field::Strength => "str",
        Field::Mov => "mov",
        Field::Drive => "drive",
        Field::Price => "price",
        Field::AName => "a.name",
        Field::AFigure => "a.figure",
        Field::ALength => "a.len",
        Field::ASize => "a.size",
        Field::AStrength => "a.str",
        Field::AHero => "a.hero",
        Field::ADex => "a.dex",
        Field::ALevel => "a.level",
        Field::AFocus => "a.skill",
        Field::AAction => "a.action",
        Field::AMagnitude => "a.mag",
        Field::AStance => "a.stance",
        Field::AExtra => "a.extra",
        Field::ABid => "a.bid",
        Field::Score => "score",
        Field::Modifier => "mod",
        Field::Weapon => "weapon",
        Field::Reach => "kind",
        Field::Damage => "dmg",
        Field::Area => "area",
        Field::Magnitude => "mag",
        Field::Sized => "sized",
        Field::DName => "d.name",
        Field::DFigure => "d.figure",
        Field::DLength => "d.len",
        Field::DSize => "d.size",
        Field::DArmor => "d.armor",
        Field::DDex => "d.dex",
        Field::DAction => "d.action",
        Field::DBp => "d.bp",
        Field::DMagnitude => "d.mag",
        Field::DCover => "d.cover",
        Field::DStance => "d.stance",
        Field::DExtra => "d.extra",
        Field::DBid => "d.bid",
        Field::Part => "part",
        Field::Unsuited => "unsuited",
        Field::AttackRoll => "d00",
        Field::ResistRoll => "d.d00",
        Field::Roll => "roll",
        Field::Critical => "crit",
        Field::Resisted => "resisted",
        Field::Limit => "limit",
        Field::SharedRoll => "several",
        Field::DModifier => "d.mod",
        Field::DSwarm => "d.swarm",
    }
}

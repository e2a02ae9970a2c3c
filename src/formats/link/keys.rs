//! The names in a link. Once released, a name never changes. An input’s is in the table of fields.

use crate::notation::named;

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
        Forecast = "forecast" "Forecast",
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
        Campaign = "campaign" "Campaign",
        Unit = "unit" "Unit",
        Find = "find" "Search",
        Tag = "tag" "Tag",
        Add = "add" "Shared units",
        Rule = "rule" "Rule",
        Sheet = "sheet" "Sheet",
        Scale = "scale" "Stats on scale",
        Party = "party" "Party",
        Foes = "foes" "Foes",
        PartyAim = "party.aim" "The party’s targets",
        FoesAim = "foes.aim" "The foes’ targets",
        Encounter = "encounter" "Saved encounter",
        Ready = "ready" "Ready-made encounter",
        Shared = "shared" "Start of a shared link",
        End = "end" "End of a shared link",
    }
}

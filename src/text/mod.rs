//! Everything that the engine has to say, written from its facts. Nothing reads these words back.

pub mod actions;
mod amounts;
mod attack;
mod campaigns;
pub mod card;
mod changes;
pub mod chart;
mod deleting;
mod encounter;
pub mod endings;
mod fight;
pub mod forecast;
mod hosts;
mod labels;
mod length;
mod needs;
pub mod players;
pub mod reference;
mod report;
mod roll;
mod rule_sets;
pub mod stage;
pub mod stat_block;
pub mod tables;
mod turn;
mod units;
mod value;
mod working;

pub use amounts::{
    amount_of, damage_in_brief, damage_range, dice_field_on_scale, field_on_scale, on_scale,
};
pub use attack::{
    DropSentence, chance_to_drop, gap, reductions, strikes_back, to_drop, warning, warning_on_scale,
};
pub use campaigns::campaign_summary;
pub use changes::{log_line, undo_name};
pub use deleting::deleted_units;
pub use encounter::roll_call;
pub use fight::{
    appearances, change, chips, condition_label, health, notes_in_brief, notes_in_play, pool_name,
    stats_in_turn, tally,
};
pub use hosts::{
    fall, host_changes, host_chips, host_too_small, maneuver_name, offer_odds, relation_with,
};
pub use labels::Label;
pub use length::{lower_bound, read_as};
pub use needs::{RollNeeded, attack_needs, check_needs, is_spread};
pub use report::report;
pub use roll::{arithmetic, explained_damage, roll_sentence, verdict};
pub use rule_sets::{RuleSetWords, rule_set, sentence};
pub use turn::{Headline, apply_label, damage_roll, dealt, needed_to_hit, prompt, resistance};
pub use units::{
    house_differences, size_beside_count, size_label, size_meaning, span_of,
    stats_for_another_game, unit_summary,
};
pub use working::{needed_roll, reason, rolls, side_name};

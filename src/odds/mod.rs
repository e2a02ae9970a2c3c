//! Chances, computed and never simulated.

mod damage_distribution;
mod histogram;
mod three_attacks;
mod totals;
mod work;

pub use damage_distribution::{DamageDistribution, Expected};
pub use histogram::Bar;
pub use totals::Totals;
pub use work::Work;
pub(crate) use work::{Budget, pause};

/// Sorts outcomes, joins the equal ones, and drops those that cannot happen.
fn tidy(mut outcomes: Vec<(i128, f64)>) -> Vec<(i128, f64)> {
    outcomes.retain(|(_, chance)| *chance > 0.0);
    outcomes.sort_by_key(|(value, _)| *value);
    outcomes.dedup_by(|next, kept| {
        let same = next.0 == kept.0;
        if same {
            kept.1 += next.1;
        }
        same
    });
    outcomes
}

//! An answer in words, written from the same values that the screen shows.

use super::{Answer, Landed};
use crate::notation::Points;
use crate::notation::words::{amount, grouped, percent, signed, span, times};

impl Answer {
    /// One sentence to read out or paste.
    pub fn sentence(&self) -> String {
        let (striker, defender) = (self.strike.names.striker(), &self.strike.names.defender);
        let mut sentence = match self.hit.as_ref().map(|hit| hit.check) {
            Some(check) if check.is_hopeless() => {
                format!(
                    "{striker} hits {defender} only on {} ({})",
                    check.rolls(),
                    percent(check.chance())
                )
            }
            Some(check) => {
                let chance = percent(check.chance());
                format!("{striker} hits {defender} on {:02} or under ({chance})", check.highest)
            }
            None => format!("{striker} attacks {defender} at {}", signed(self.attack_modifier)),
        };
        match &self.damage {
            Some(damage) if damage.best == Points::ZERO => {
                return sentence + ", but can do no harm.";
            }
            Some(damage) if damage.max == Points::ZERO => {
                sentence += ", does harm only on a critical"
            }
            Some(damage) => {
                let armor = if self.strike.armor > Points::ZERO { " after armor" } else { "" };
                sentence += &format!(" for {} damage{armor}", span(&damage.min, &damage.max));
            }
            None => sentence += &format!(" with damage {}", times(self.size.factor)),
        }
        match self.drop_chance() {
            Some(_) if self.strike.bp_left == Some(Points::ZERO) => {
                sentence + &format!("; {defender} is already down.")
            }
            Some((0.0, _)) => sentence + &format!(", and can’t drop {defender} in one blow."),
            Some((chance, _)) => {
                sentence + &format!(", and drops {defender} {} of the time.", percent(chance))
            }
            None => sentence + ".",
        }
    }

    /// What happened, for the log.
    pub fn report(&self, landed: &Landed) -> String {
        let (striker, defender) = (self.strike.names.striker(), &self.strike.names.defender);
        match landed.damage.filter(|_| !landed.missed) {
            Some(damage) => {
                format!("{striker} hits {defender} for {} ({}).", grouped(&damage), landed.sum)
            }
            None => format!("{striker} misses {defender}."),
        }
    }

    /// Why the attack is all but pointless, where it is.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(check) =
            self.hit.as_ref().map(|hit| hit.check).filter(|check| check.is_hopeless())
        {
            let mut warning = format!(
                "Only {} can hit: the score comes to {}",
                check.rolls(),
                grouped(&check.score)
            );
            if self.attack_modifier < 0 {
                let size = signed(self.attack_modifier);
                warning += &format!(", with {size} for size. An area weapon would ignore size");
            }
            warnings.push(warning + ".");
        }
        if let (Some(damage), Some(pool)) = (&self.damage, &self.size.pool)
            && damage.max == Points::ZERO
        {
            let hopeless = damage.best == Points::ZERO;
            let most =
                damage.formula.before_armor(pool.max(), self.force(hopeless, Default::default()));
            let cause = match self.strike.armor {
                armor if armor > Points::ZERO && armor.exact() >= most => {
                    format!("and armor stops {}", grouped(&armor))
                }
                Points::ZERO => "which rounds to nothing".into(),
                _ => "and what armor leaves rounds to nothing".into(),
            };
            let (verdict, blow) = match hopeless {
                true => ("This weapon can do no harm", "critical"),
                false => ("Only a critical can do harm", "plain hit"),
            };
            warnings
                .push(format!("{verdict}: its best {blow} comes to {}, {cause}.", amount(most)));
        }
        warnings
    }
}

//! Builds an attack, prints its odds and working, and rolls it: `cargo run --example attack`.

use std::error::Error;

use tall_order::{Attack, HouseRule, HouseRules, Length, RuleSet};

fn main() -> Result<(), Box<dyn Error>> {
    let (drake, knight): (Length, Length) = ("40 ft".parse()?, "5'10\"".parse()?);
    let house = HouseRules::default().switched(HouseRule::Sure);
    let mut random = fastrand::Rng::with_seed(7);

    for rules in [RuleSet::Scale, RuleSet::Multiplier] {
        let bite = Attack::new(rules, drake, knight)
            .house_rules(&house)
            .names("Fire drake", "Knight")
            .weapon("Bite")
            .damage(&"1D".parse()?)
            .score(90)
            .armor(6)
            .points_left(32.0)
            .resisted_with(50);
        let outcome = bite.resolve()?;

        println!("{}", outcome.sentence());
        for step in outcome.working() {
            println!("  {:<50}{:>8}", step.reason, step.value);
        }
        if let Some(dice) = outcome.dice() {
            println!("  {dice} rolls {}", dice.roll(|sides| random.u32(1..=sides)));
        }
        println!("  {}\n", bite.link());
    }
    Ok(())
}

//! A program written against the third release. It uses every public item that the second lacked,
//! and is never edited.

use std::error::Error;

use tall_order::{
    Aim, Encounter, Forecast, ForecastError, HouseRule, HouseRules, RuleSet, Unit, Units,
    UnitsError, Verdict, answer,
};

const BACKUP: &str = r#"{"app":"tall-order","version":2,"records":{
"unit:5001":{"name":"Champion","sizes":{"length":"6 ft"},"bp":"60","score":90,"weapons":[{"name":"Axe","dice":"3D"}]},
"unit:5002":{"name":"Imp","sizes":{"length":"3 ft"},"bp":"5","score":20,"weapons":[{"name":"Claw","dice":"1"}]}
}}"#;

#[test]
fn an_encounter_is_played_out() -> Result<(), Box<dyn Error>> {
    let units: Units = Units::library().with_backup(BACKUP)?;
    let champion: Unit = units.find("champion").ok_or("no champion")?;
    let imp = units.find("Imp").ok_or("no imp")?;
    assert_eq!(champion.name(), "Champion");
    assert_eq!(imp.length(), "3 ft".parse()?);

    let forecast: Forecast = Encounter::new(RuleSet::Scale)
        .house_rules(&HouseRules::default().switched(HouseRule::Sure))
        .party(&champion, 2)
        .foes(&imp, 1)
        .resized_foes(&imp, 1, "4 ft".parse()?)
        .aims(Aim::Spread, Aim::Focus)
        .forecast()?;
    assert_eq!(forecast.verdict(), Verdict::Easy);
    assert_eq!((forecast.win(), forecast.undecided(), forecast.fall()), (1.0, 0.0, 0.0));
    assert_eq!(forecast.falls().collect::<Vec<_>>(), [0.0, 0.0]);
    assert!((1.0..2.0).contains(&forecast.rounds()));
    assert_eq!(forecast.fights(), 10_000);
    assert!(forecast.margin() < 0.01);

    assert_eq!(units.answer("#/forecast?party=Champion&foes=Imp").result("win"), Some("1"));
    assert!(answer("#/forecast?party=Knight&foes=Goblin").result("rounds").is_some());
    Ok(())
}

#[test]
fn what_cannot_be_played_is_an_error() {
    let error: ForecastError = Encounter::new(RuleSet::Scale).forecast().unwrap_err();
    assert!(!error.to_string().is_empty());
    let error: UnitsError = Units::library().with_backup("{}").unwrap_err();
    assert!(!error.to_string().is_empty());
    let verdicts = [Verdict::Fair, Verdict::Hard, Verdict::Deadly, Verdict::Hopeless];
    assert!(!verdicts.contains(&Verdict::Stalemate));
}

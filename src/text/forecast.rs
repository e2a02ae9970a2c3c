//! What a forecast says.

use crate::fight::Side;
use crate::forecast::NoForecast;

pub fn no_forecast(reason: &NoForecast) -> String {
    match reason {
        NoForecast::NoDice => "Covenant has no dice, so there are no odds to play out.".into(),
        NoForecast::NoOne(Side::Party) => "Add the party to see who wins.".into(),
        NoForecast::NoOne(_) => "Add some foes to see who wins.".into(),
        NoForecast::AllDown(Side::Party) => "The whole party is down.".into(),
        NoForecast::AllDown(_) => "All the foes are down.".into(),
        NoForecast::OffScale(name) => {
            format!("{name} is off the size chart, so this fight can’t be played out.")
        }
    }
}

//! The party's chance all along a dial, and the nearest setting that is Fair. Bigger is not always
//! deadlier, so the whole dial is tried and nothing is bisected.

use serde::{Deserialize, Serialize};

use super::question::play_out;
use super::{Dial, Effort, Scenario, Setting, Verdict};
use crate::fight::Side;

/// The points of a curve are at least this far apart, in doublings.
const POINT_SPACING: f64 = 0.22;
/// How far a rough figure may be from the full one.
const LEEWAY: f64 = 0.03;
/// A rise in the party's chance that is no accident of the dice.
const CLEAR_RISE: f64 = 0.1;
const HARDLY_HITS: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub setting: Setting,
    pub win: f64,
    fall: f64,
}

impl Point {
    fn is_too_hard(self) -> bool {
        self.win < Verdict::SAFE_WIN - LEEWAY
    }

    fn is_too_easy(self) -> bool {
        self.fall < Verdict::RARE_FALL - LEEWAY
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fair {
    Searching,
    At(Setting),
    Nowhere,
}

/// Bigger is not deadlier.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Peak {
    /// Where the party does worst. `None` if it is safe at every length.
    pub worst: Option<Setting>,
    /// At its largest, no weapon that it can keep using is likely to hit.
    pub hardly_hits: bool,
    /// It has an area attack, so that attack must run out.
    pub has_area: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub points: Vec<Point>,
    pub peak: Option<Peak>,
    pub fair: Fair,
}

impl Curve {
    /// The first length at which the party's chance jumps, only to fall again.
    pub fn jump(&self) -> Option<Setting> {
        for (place, pair) in self.points.windows(2).enumerate() {
            let [before, after] = [pair[0], pair[1]];
            let later = &self.points[place + 2..];
            if matches!(after.setting, Setting::Length(_))
                && after.win - before.win >= CLEAR_RISE - LEEWAY
                && later.iter().any(|point| after.win - point.win >= CLEAR_RISE)
            {
                return Some(after.setting);
            }
        }
        None
    }
}

impl Dial {
    pub(super) async fn curve(self, scenario: &Scenario) -> Curve {
        let settings = self.settings(scenario);
        let mut points: Vec<Point> = Vec::new();
        for &setting in &settings {
            let is_apart = |last: &Point| setting.place() - last.setting.place() >= POINT_SPACING;
            let is_fixed =
                [self.setting(scenario), settings.last().copied()].contains(&Some(setting));
            if is_fixed || points.last().is_none_or(is_apart) {
                points.extend(self.rough_point(scenario, setting).await);
            }
        }
        Curve { peak: self.peak(scenario, &points), points, fair: Fair::Searching }
    }

    async fn rough_point(self, scenario: &Scenario, setting: Setting) -> Option<Point> {
        let tally = play_out(&self.turned(scenario, setting), Effort::ROUGH).await?;
        Some(Point { setting, win: tally.win(), fall: tally.fall() })
    }

    /// Tries each setting that the curve does not rule out, nearest first. The one that it gives
    /// has been played in full, so turning the dial there shows Fair.
    pub(super) async fn nearest_fair(self, scenario: &Scenario, points: &[Point]) -> Fair {
        let Some(own) = self.setting(scenario) else { return Fair::Nowhere };
        let distance = |setting: &Setting| (setting.place() - own.place()).abs();
        let mut settings = self.settings(scenario);
        settings.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        for setting in settings {
            let below = points.iter().rfind(|point| point.setting.place() <= setting.place());
            let above = points.iter().find(|point| point.setting.place() >= setting.place());
            let (Some(below), Some(above)) = (below, above) else { continue };
            if (below.is_too_hard() && above.is_too_hard())
                || (below.is_too_easy() && above.is_too_easy())
            {
                continue;
            }
            let Some(rough) = self.rough_point(scenario, setting).await else { continue };
            if rough.is_too_hard() || rough.is_too_easy() {
                continue;
            }
            let full = play_out(&self.turned(scenario, setting), Effort::FULL).await;
            if full.is_some_and(|tally| tally.verdict() == Verdict::Fair) {
                return Fair::At(setting);
            }
        }
        Fair::Nowhere
    }

    fn peak(self, scenario: &Scenario, points: &[Point]) -> Option<Peak> {
        let largest = *points.last()?;
        if !matches!(largest.setting, Setting::Length(_)) {
            return None;
        }
        let worst = *points.iter().min_by(|one, other| one.win.total_cmp(&other.win))?;
        let at_largest = self.turned(scenario, largest.setting);
        let unit = at_largest.unit(at_largest.encounter.members[self.member].unit)?;
        let fight = at_largest.fight_state().ok()?;
        let foe = fight.entrants().iter().rposition(|entrant| *entrant.unit == *unit)?;
        let target = fight.entrants().iter().position(|entrant| entrant.side == Side::Party)?;

        let mut peak = Peak { worst: None, hardly_hits: true, has_area: false };
        for (place, weapon) in fight.weapons(foe).iter().enumerate() {
            if !weapon.deals_damage() {
                continue;
            }
            let chance = fight.to_hit(fight.matchup(foe, place, target)?, foe, target, 0).chance();
            peak.hardly_hits &= weapon.uses.is_some() || chance <= HARDLY_HITS;
            peak.has_area |= weapon.area;
        }
        if largest.win - worst.win >= CLEAR_RISE {
            Some(Peak { worst: Some(worst.setting), ..peak })
        } else if worst.win >= Verdict::SAFE_WIN && peak.hardly_hits {
            Some(peak)
        } else {
            None
        }
    }
}

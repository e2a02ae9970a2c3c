//! Names for a few figures, on a stage that is too short to label them all.

use super::labels::{Wish, place_labels, wanted_width};
use super::{Label, Layout, Rect, Room, StageFigure};

impl Layout {
    /// One line under the ground for each of these groups. Close ones move apart to be read.
    pub fn captions(&self, figures: &[StageFigure], groups: &[Vec<usize>]) -> Vec<Label> {
        let room = Room { label_lines: 1, ..self.room };
        let texts: Vec<String> = groups.iter().map(|group| caption(figures, group)).collect();
        let mut wishes = Vec::new();
        for (group, text) in groups.iter().zip(&texts) {
            let places = group.iter().filter_map(|figure| self.place_of(*figure));
            if let Some(bounds) = Rect::around(places.map(|place| place.bounds)) {
                wishes.push(Wish { text, figures: group, middle: bounds.middle() });
            }
        }
        wishes.sort_by(|one, other| one.middle.total_cmp(&other.middle));

        let mut edge = 0.0;
        for wish in &mut wishes {
            let half = wanted_width(wish.text, room) / 2.0;
            wish.middle = wish.middle.max(edge + half);
            edge = wish.middle + half;
        }
        let mut edge = room.width;
        for wish in wishes.iter_mut().rev() {
            let half = wanted_width(wish.text, room) / 2.0;
            wish.middle = wish.middle.min(edge - half);
            edge = wish.middle - half;
        }
        let space = Rect { left: 0.0, top: 0.0, width: room.width, height: self.ground };
        place_labels(&wishes, space, room)
    }
}

/// `Knight`, `Goblin ×6` for all that share a label, or `Knight +2`.
fn caption(figures: &[StageFigure], group: &[usize]) -> String {
    let members: Vec<&StageFigure> = group.iter().filter_map(|at| figures.get(*at)).collect();
    let [first, others @ ..] = &members[..] else { return String::new() };
    let alike = figures.iter().filter(|figure| figure.label == first.label).count();
    if others.is_empty() {
        first.name.clone()
    } else if members.len() == alike && others.iter().all(|other| other.label == first.label) {
        first.label.clone()
    } else {
        format!("{} +{}", first.name, others.len())
    }
}

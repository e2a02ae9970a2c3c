//! Random creatures, written in each layout with harmless changes and awkward cells. Every field
//! must come out right, or unset with a remark, and never as another number.

use fastrand::Rng;
use tall_order::campaign::{Unit, UnitField};
use tall_order::formats::review::Review;
use tall_order::formats::sheet::{Choices, DecimalMark};

use crate::support::*;
use crate::workbooks::{xlsx, xlsx_of};

/// In each of these, `N` stands for the number. None is one number.
const AWKWARD_NUMBERS: [&str; 12] = [
    "N/N",
    "N/4",
    "N-99",
    "N or 3",
    "N+",
    "~N",
    "N?",
    "N 3",
    "N (max) / 3",
    "Nk",
    "N-May",
    "#REF!",
];
const AWKWARD_DICE: [&str; 7] =
    ["N-99", "ND-99D", "ND or 9D", "ND/9D", "ND+STR", "ND per level", "N-May"];
const AWKWARD_LENGTHS: [&str; 5] = ["N/N ft", "N x 3 ft", "N or 99 ft", "N-May", "N fet"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    /// A column for a weapon's name, and one for its damage.
    WeaponColumns,
    /// The damage is headed with the weapon's name.
    NamedColumn,
    AttackList,
    FifthEdition,
    Export,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Field(UnitField),
    Dice,
    Nothing,
}

struct Cell {
    heading: &'static str,
    text: String,
    target: Target,
    /// `None` where the cell is awkward.
    expected: Option<String>,
}

struct Writer {
    random: Rng,
    layout: Layout,
    has_decimal_comma: bool,
    /// The first row is plain, so that each column can be recognized.
    is_plain: bool,
}

impl Writer {
    fn cell(
        &mut self,
        heading: &'static str,
        target: Target,
        good: String,
        expected: String,
    ) -> Cell {
        if self.is_plain || self.random.u8(..8) > 0 {
            return Cell { heading, text: good, target, expected: Some(expected) };
        }
        let forms: &[&str] = match target {
            Target::Dice => &AWKWARD_DICE,
            Target::Field(UnitField::Length) => &AWKWARD_LENGTHS,
            _ => &AWKWARD_NUMBERS,
        };
        let text =
            self.random.choice(forms).unwrap().replace('N', &self.random.u8(2..13).to_string());
        Cell { heading, text, target, expected: None }
    }

    /// `forms` are the ways to write the number `N`.
    fn number(
        &mut self,
        heading: &'static str,
        field: UnitField,
        number: String,
        forms: &[&str],
    ) -> Cell {
        let written =
            if self.has_decimal_comma { number.replace('.', ",") } else { number.clone() };
        let text = self.random.choice(forms).unwrap().replace('N', &written);
        let unit = if field == UnitField::Length { " m" } else { "" };
        self.cell(heading, Target::Field(field), text, number + unit)
    }

    fn row(&mut self, name: String) -> Vec<Cell> {
        let words = |heading, text: &str| Cell {
            heading,
            text: text.into(),
            target: Target::Nothing,
            expected: Some(String::new()),
        };
        let length = format!("{}.{}", self.random.u8(1..40), self.random.u8(1..10));
        let bp = format!("{}{}", self.random.u16(1..900), self.random.choice(["", ".5"]).unwrap());
        let mut row = vec![
            words("Name", &name),
            self.number("Length", UnitField::Length, length, &["N m", "Nm", "about N meters"]),
            self.number("BP", UnitField::Bp, bp, &["N", "N (7d10+21)"]),
        ];
        if self.layout == Layout::FifthEdition {
            let (strength, class, bonus) =
                (self.random.u8(1..=30), self.random.u8(12..23), self.random.u8(..15));
            for (heading, field, text, converted) in [
                ("STR", UnitField::Strength, strength.to_string(), 5 * strength),
                ("AC", UnitField::Armor, format!("{class} (hide)"), (class - 10) / 2),
                ("To hit", UnitField::Score, format!("+{bonus}"), 40 + 5 * bonus),
            ] {
                row.push(self.cell(heading, Target::Field(field), text, converted.to_string()));
            }
        } else {
            for (heading, field, range, forms) in [
                ("STR", UnitField::Strength, 10..150, ["N", "N%"]),
                ("Attack score", UnitField::Score, 10..150, ["N", "N %"]),
                ("Armor", UnitField::Armor, 1..12, ["N", "N (hide)"]),
                ("MOV", UnitField::Mov, 1..30, ["N", "N (fly)"]),
            ] {
                let number = self.random.u8(range).to_string();
                row.push(self.number(heading, field, number, &forms));
            }
        }
        let dice = format!("{}D6+{}", self.random.u8(1..9), self.random.u8(1..9));
        let written =
            if self.random.bool() { dice.to_lowercase().replace('+', " + ") } else { dice.clone() };
        let mut damage = self.cell("Weapon 1 damage", Target::Dice, written, dice);
        match self.layout {
            Layout::NamedColumn => damage.heading = "Axe",
            Layout::AttackList => {
                damage.heading = "Attacks";
                damage.text = format!("Axe {}", damage.text);
            }
            _ => row.push(words("Weapon 1", "Axe")),
        }
        row.push(damage);
        if self.layout == Layout::Export {
            row.push(words("Tall Order ID", ""));
        }
        row
    }
}

/// Shuffles the columns, and changes the case, the spacing and the kind of file.
fn write(random: &mut Rng, rows: &[Vec<Cell>]) -> Vec<u8> {
    let mut order: Vec<usize> = (0..rows[0].len()).collect();
    random.shuffle(&mut order);
    let case = random.choice([str::to_string, str::to_lowercase, str::to_uppercase]).unwrap();
    let mut table = vec![Vec::from_iter(order.iter().map(|place| case(rows[0][*place].heading)))];
    table.extend(
        rows.iter().map(|row| Vec::from_iter(order.iter().map(|place| row[*place].text.clone()))),
    );
    for cell in table.iter_mut().flatten() {
        *cell = format!("{}{cell}{}", " ".repeat(random.usize(..2)), " ".repeat(random.usize(..2)));
    }
    let Some(delimiter) =
        random.choice([Some(","), Some(";"), Some("\t"), Some("|"), None]).unwrap()
    else {
        let table: Vec<Vec<&str>> =
            table.iter().map(|row| row.iter().map(String::as_str).collect()).collect();
        return xlsx(&xlsx_of(&Vec::from_iter(table.iter().map(Vec::as_slice))));
    };
    let quoted =
        |cell: &String| if cell.contains(delimiter) { format!("\"{cell}\"") } else { cell.clone() };
    let lines = table.iter().map(|row| Vec::from_iter(row.iter().map(quoted)).join(delimiter));
    Vec::from_iter(lines).join(random.choice(["\n", "\r\n", "\n\n"]).unwrap()).into()
}

fn value_of(target: Target, unit: &Unit) -> String {
    match target {
        Target::Field(field) => field.get(unit),
        Target::Dice => unit.weapons.iter().map(|weapon| weapon.dice.to_string()).collect(),
        Target::Nothing => String::new(),
    }
}

/// Gives how many of the row's cells were awkward.
fn check(row: &[Cell], review: &Review, file: &str) -> usize {
    let name = &row[0].text;
    if row[1].expected.is_none() {
        assert!(review.skipped.iter().any(|skipped| skipped.name == *name), "{name} in\n{file}");
        return 1;
    }
    let entry = review.entries.iter().find(|entry| entry.unit.name == *name);
    let entry = entry.unwrap_or_else(|| panic!("{name} is missing from\n{file}"));
    let mut awkward = 0;
    for Cell { heading, text, target, expected } in row {
        let place = format!("{heading} of {name} in\n{file}\n{:?}", entry.remarks);
        assert_eq!(value_of(*target, &entry.unit), expected.clone().unwrap_or_default(), "{place}");
        if expected.is_none() {
            assert!(entry.unit.notes.contains(text), "{place}");
            assert!(entry.remarks.iter().any(|remark| remark.contains(text)), "{place}");
            awkward += 1;
        }
    }
    assert_eq!(entry.remarks.len(), awkward, "{name} in\n{file}\n{:?}", entry.remarks);
    awkward
}

#[test]
fn every_field_is_right_or_is_unset_with_a_remark() {
    use Layout::*;
    let mut awkward = 0;
    for seed in 0..300 {
        let layout = [WeaponColumns, NamedColumn, AttackList, FifthEdition, Export][seed % 5];
        let mut random = Rng::with_seed(seed as u64);
        let has_decimal_comma = random.bool();
        let mut writer =
            Writer { random: random.fork(), layout, has_decimal_comma, is_plain: true };
        let mut rows = Vec::new();
        for name in &["Ogre", "Élan", "Hag, the old", "Imp", "Roc"][..random.usize(1..=5)] {
            rows.push(writer.row(name.to_string()));
            writer.is_plain = false;
        }
        let file = write(&mut random, &rows);
        let mark = if has_decimal_comma { DecimalMark::Comma } else { DecimalMark::Point };
        let decimal_mark = random.choice([None, Some(mark)]).unwrap();
        let review = read_with(&file, Choices { decimal_mark, ..Choices::default() });
        let shown = String::from_utf8(file).unwrap_or_else(|_| format!("workbook {seed}"));
        awkward += rows.iter().map(|row| check(row, &review, &shown)).sum::<usize>();
    }
    assert!(awkward > 300, "{awkward}");
}

//! Spreadsheets as people save them.

use tall_order::{LengthUnit, SheetError, read_roster};

fn read(file: &str) -> Vec<(String, f64)> {
    let units = read_roster(file.as_bytes(), None).unwrap().units;
    units.iter().map(|unit| (unit.name().into(), unit.length().meters())).collect()
}

#[test]
fn ordinary_quirks_give_the_same_units() {
    for file in [
        "Name,Length (m)\nOgre,2.5\nÉlan,2\n",
        "Name;Length (m)\nOgre;2,5\nÉlan;2",
        "Name\tHeight (cm)\nOgre\t250\nÉlan\t200\n",
        "\u{feff}name,length_m\r\nOgre,2.5\r\nÉlan,2\r\n",
        "NAME,LENGTH_M\rOgre,\"2,5\"\rÉlan,2\r",
        "My monsters\n\nName,heightCm\n\nOgre,250\n,\nÉlan,200\n",
        "Name,Length\nOgre,2.5 m\nogre,3 m\nÉlan,200cm\n",
        "Id,Length,Unit,Name\n1,2.5,m,Ogre\n2,200,cm,Élan\n",
        "Name,Length (m),STR\nOgre,2.50E+00,80\nÉlan,2e0,40\n",
        "Name,Length (m)\nOgre,2.5\nÉlan,2\nTotal,4.5\n",
        "Name;Length (mm)\nOgre;2.500,000\nÉlan;2.000,0\n",
        "Name;Length (mm)\nOgre;2.500,00\nÉlan;2.000,00\n",
        "Ogre,2.5 m\nÉlan,2 m\n",
    ] {
        assert_eq!(read(file), [("Ogre".into(), 2.5), ("Élan".into(), 2.0)], "{file:?}");
    }
}

#[test]
fn each_missing_length_is_listed_by_line() {
    let file = b"Name,Length (m)\nA,\nB,unknown\n\nC,N/A\nD,-99\nE,2\n";
    let skipped = read_roster(file, None).unwrap().skipped;
    assert_eq!(skipped.iter().map(|row| row.line).collect::<Vec<_>>(), [2, 3, 5, 6]);
    assert!(skipped.iter().all(|row| row.reason == "It has no length."));
}

#[test]
fn an_ambiguous_separator_is_not_guessed() {
    let roster = read_roster(b"Name;Length (m)\nA;2,5\nB;1.250\n", None).unwrap();
    assert_eq!((roster.units.len(), roster.skipped[0].line), (1, 3));
}

#[test]
fn an_unstated_unit_is_asked_for() {
    let file = b"Name,Length\nOgre,3\n";
    assert_eq!(read_roster(file, None).unwrap_err(), SheetError::NoUnit);
    assert_eq!(read_roster(file, Some(LengthUnit::Meter)).unwrap().units[0].length().meters(), 3.0);
}

#[test]
fn an_unreadable_file_names_its_cause() {
    let crowd: String = (0..5001).map(|number| format!("Orc no. {number},2 m\n")).collect();
    for (file, error) in [
        (&b"Name,Length\n\xc9lan,2 m\n"[..], SheetError::NotUtf8),
        (b"N\0a\0,\0", SheetError::NotUtf8),
        (b"Name,Length\n\"Ogre,2 m\nImp,1 m\n", SheetError::OpenQuote(2)),
        (b"", SheetError::NoRows),
        (crowd.as_bytes(), SheetError::TooManyUnits),
        (&vec![b'a'; 10 * 1024 * 1024 + 1], SheetError::TooLarge),
    ] {
        assert_eq!(read_roster(file, None).unwrap_err(), error);
    }
}

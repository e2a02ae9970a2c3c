//! Workbooks, built here from their parts.

use std::io::{Cursor, Write};

use tall_order::SheetError;
use tall_order::formats::import::ReadError;
use tall_order::formats::sheet::Choices;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::*;

const CSV: &str = "Name,Length (m),HP,Damage\nOgre,2.7,60,3D+2\nÉlan,1.8,20,1D";

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn rows(row: fn(String) -> String, number: fn(&str) -> String, text: fn(&str) -> String) -> String {
    let cell = |cell: &str| if cell.parse::<f64>().is_ok() { number(cell) } else { text(cell) };
    CSV.lines().map(|line| row(line.split(',').map(cell).collect())).collect()
}

pub fn xlsx_rows() -> String {
    rows(
        |cells| format!("<row>{cells}</row>"),
        |number| format!("<c><v>{}</v></c>", number.replace("2.7", "2.7000000000000002")),
        |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    )
}

/// Its first sheet is empty.
pub fn xlsx(rows: &str) -> Vec<u8> {
    xlsx_with(rows, "", "")
}

/// Style 1 is a percentage, style 2 a date, and style 3 only prints a percent sign.
const STYLES: &str = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0&quot;%&quot;"/></numFmts>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="16"/><xf numFmtId="164"/></cellXfs></styleSheet>"#;

/// `hidden_rows` fill a hidden first sheet, and `after_rows` follows the second sheet's cells.
fn xlsx_with(rows: &str, hidden_rows: &str, after_rows: &str) -> Vec<u8> {
    let state = if hidden_rows.is_empty() { "visible" } else { "hidden" };
    let link = |id, kind, target| {
        format!(
            r#"<Relationship Id="{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    let links = |links: &[String]| format!("<Relationships>{}</Relationships>", links.concat());
    zipped(&[
        ("_rels/.rels", &links(&[link("w", "officeDocument", "xl/workbook.xml")])),
        (
            "xl/workbook.xml",
            &format!(
                r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="Cover" state="{state}" r:id="a"/><sheet name="Foes" r:id="b"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &links(&[
                link("a", "worksheet", "worksheets/a.xml"),
                link("b", "worksheet", "worksheets/b.xml"),
            ]),
        ),
        (
            "xl/worksheets/a.xml",
            &format!("<worksheet><sheetData>{hidden_rows}</sheetData></worksheet>"),
        ),
        ("xl/styles.xml", STYLES),
        (
            "xl/worksheets/b.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData>{after_rows}</worksheet>"),
        ),
    ])
}

pub fn ods_rows() -> String {
    rows(
        |cells| {
            format!(
                r#"<table:table-row>{cells}<table:table-cell table:number-columns-repeated="1020"/></table:table-row>"#
            )
        },
        |number| {
            format!(r#"<table:table-cell office:value-type="float" office:value="{number}"/>"#)
        },
        |text| {
            format!(
                r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
            )
        },
    )
}

pub fn ods(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest></manifest:manifest>"),
        (
            "content.xml",
            &format!(
                r#"<office:document-content><table:table table:name="Foes">{rows}</table:table></office:document-content>"#
            ),
        ),
    ])
}

#[test]
fn a_workbook_gives_what_its_csv_does() {
    assert_eq!(units(CSV).len(), 2);
    assert_eq!(units(xlsx(&xlsx_rows())), units(CSV));
    assert_eq!(units(ods(&ods_rows())), units(CSV));
}

#[test]
fn any_sheet_can_be_chosen() {
    let file = xlsx(&xlsx_rows());
    let layout = read(&file).layout.unwrap();
    assert_eq!((layout.tabs, layout.tab), (vec!["Cover".into(), "Foes".into()], 1));
    let cover = read_with(&file, Choices { tab: Some(0), ..Choices::default() });
    assert_eq!((cover.entries.len(), cover.layout.unwrap().tabs.len()), (0, 2));
}

#[test]
fn the_limits_cover_what_a_workbook_unpacks_to() {
    let padded = xlsx(&(xlsx_rows() + &" ".repeat(10 * 1024 * 1024)));
    assert!(padded.len() < 100_000);
    assert_eq!(try_read(padded), Err(ReadError::UnpacksTooLarge));
    let repeated = ods_rows()
        .replace("<table:table-row>", r#"<table:table-row table:number-rows-repeated="900000">"#);
    assert_eq!(try_read(ods(&repeated)), Err(ReadError::UnpacksTooLarge));
    let far = xlsx_rows() + r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_eq!(try_read(xlsx(&far)), Err(ReadError::Sheet(SheetError::TooManyCells)));
}

#[test]
fn a_damaged_workbook_says_so() {
    assert_eq!(try_read(&xlsx(&xlsx_rows())[..300]), Err(ReadError::UnreadableWorkbook));
    assert_eq!(try_read(zipped(&[("notes.txt", "Hello")])), Err(ReadError::UnreadableWorkbook));
}

/// A cell that starts with `<` is written as it stands, and any other as text.
pub fn xlsx_of(rows: &[&[&str]]) -> String {
    let cell = |cell: &&str| {
        if cell.starts_with('<') {
            cell.to_string()
        } else {
            format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#)
        }
    };
    rows.iter()
        .map(|row| format!("<row>{}</row>", String::from_iter(row.iter().map(cell))))
        .collect()
}

fn all(file: Vec<u8>, headings: &str) -> Vec<String> {
    units(file).iter().map(|unit| fields(unit, headings)).collect()
}

#[test]
fn a_percentage_is_read_as_it_is_shown() {
    let rows = xlsx_of(&[
        &["Name", "Length", "Attack"],
        &["Ogre", "9 ft", r#"<c s="1"><v>1</v></c>"#],
        &["Troll", "9 ft", r#"<c s="1"><v>2</v></c>"#],
        &["Hag", "6 ft", r#"<c s="1"><v>1.1000000000000001</v></c>"#],
        &["Imp", "2 ft", r#"<c s="3"><v>45</v></c>"#],
    ]);
    assert_eq!(all(xlsx(&rows), "Attack score"), ["100", "200", "110", "45"]);
    let rows = ods_rows()
        .replace(">HP<", ">Attack<")
        .replace(r#""float" office:value="60""#, r#""percentage" office:value="1""#);
    assert_eq!(all(ods(&rows), "Attack score"), ["100", "20"]);
}

#[test]
fn an_error_or_a_date_costs_only_its_cell() {
    let rows = xlsx_of(&[
        &["Name", "Length", "BP", "Armor"],
        &["Ogre", "9 ft", r#"<c t="e"><f>A1+</f><v>#ERROR!</v></c>"#, "3"],
        &["Imp", r#"<c s="2"><v>46148</v></c>"#, "4", "0"],
    ]);
    let review = read(xlsx(&rows));
    assert_eq!(fields(&review.entries[0].unit, "BP,Armor,Notes"), "|3|BP: #ERROR!");
    assert_eq!(review.entries[0].remarks.len(), 1);
    assert!(review.skipped[0].reason.contains("made it a date"));
}

#[test]
fn a_hidden_sheet_is_not_the_one_read() {
    let lookups = xlsx_of(&[&["Name", "Length"], &["Yardstick", "3 ft"]]);
    let file = xlsx_with(&xlsx_rows(), &lookups, "");
    assert_eq!(units(&file), units(CSV));
    assert_eq!(read(file).layout.unwrap().tabs, ["Cover (hidden)", "Foes"]);
}

#[test]
fn a_merged_cell_fills_each_of_its_rows() {
    let rows = xlsx_of(&[
        &["Name", "Length", "BP"],
        &["Orc", "6 ft", "20"],
        &["Orc chief", "<c/>", "<c/>"],
        &["Orc seer", "<c/>", "<c/>"],
    ]);
    let merged =
        r#"<mergeCells><mergeCell ref="B2:B1048576"/><mergeCell ref="C2:C3"/></mergeCells>"#;
    assert_eq!(all(xlsx_with(&rows, "", merged), "Length,BP"), ["6 ft|20", "6 ft|20", "6 ft|"]);

    let rows = ods_rows()
        .replace(r#"office:value="60""#, r#"office:value="60" table:number-rows-spanned="2""#)
        .replace(r#"table-cell office:value-type="float" office:value="20""#, "covered-table-cell");
    assert_eq!(all(ods(&rows), "BP"), ["60", "60"]);
}

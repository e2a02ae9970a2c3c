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
            r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="Cover" r:id="a"/><sheet name="Foes" r:id="b"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &links(&[
                link("a", "worksheet", "worksheets/a.xml"),
                link("b", "worksheet", "worksheets/b.xml"),
            ]),
        ),
        ("xl/worksheets/a.xml", "<worksheet><sheetData></sheetData></worksheet>"),
        ("xl/worksheets/b.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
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

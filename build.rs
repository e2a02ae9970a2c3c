//! Writes the app's icons as Rust source, and has it linked so that it can be split.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // `scripts/split-app.mjs` needs these to see which code belongs to which screen.
        println!("cargo::rustc-link-arg-bin=tall-order-app=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    glyphs::write();
}

#[cfg(feature = "app")]
mod glyphs {
    use std::fmt::Write;

    use icondata_mdi as mdi;
    use kurbo::{Affine, BezPath, PathEl, Point};

    /// Icons are drawn on a grid of 24, and kept to a tenth of a cell.
    const ICON_ZOOM: f64 = 10.0;

    pub fn write() {
        let icons = [
            ("SWORD", mdi::MdiSword),
            ("SHIELD", mdi::MdiShield),
            ("RULER", mdi::MdiRuler),
            ("HEIGHT", mdi::MdiHumanMaleHeight),
            ("BOOKMARKS", mdi::MdiBookmarkMultipleOutline),
            ("BOOKMARK", mdi::MdiBookmarkPlusOutline),
            ("BOOK", mdi::MdiBookOpenVariant),
            ("UNDO", mdi::MdiUndo),
            ("REDO", mdi::MdiRedo),
            ("SHARE", mdi::MdiShareVariantOutline),
            ("SWAP", mdi::MdiSwapHorizontal),
            ("PLUS", mdi::MdiPlus),
            ("MINUS", mdi::MdiMinus),
            ("CLOSE", mdi::MdiClose),
            ("CHECK", mdi::MdiCheck),
            ("DOWN", mdi::MdiChevronDown),
            ("LEFT", mdi::MdiArrowLeft),
            ("RIGHT", mdi::MdiChevronRight),
            ("ARROW", mdi::MdiArrowRight),
            ("BACK", mdi::MdiArrowULeftTop),
            ("COPY", mdi::MdiContentCopy),
            ("TRASH", mdi::MdiTrashCanOutline),
            ("SEARCH", mdi::MdiMagnify),
            ("ALERT", mdi::MdiAlertCircleOutline),
            ("DICE", mdi::MdiDiceMultiple),
            ("IMPORT", mdi::MdiTrayArrowUp),
            ("EXPORT", mdi::MdiTrayArrowDown),
            ("MORE", mdi::MdiDotsHorizontal),
            ("GRID", mdi::MdiGrid),
            ("PICTURE", mdi::MdiImageOutline),
            ("PRINT", mdi::MdiPrinterOutline),
            ("HEART", mdi::MdiHeartOutline),
            ("UP", mdi::MdiChevronUp),
            ("EYE", mdi::MdiEyeOutline),
            ("PENCIL", mdi::MdiPencilOutline),
            ("DRAG", mdi::MdiUnfoldMoreVertical),
        ];
        let mut source = String::new();
        for (name, icon) in icons {
            let path = path_data(Affine::scale(ICON_ZOOM) * outline(icon.data));
            writeln!(source, "pub const {name}: &str = {path:?};").unwrap();
        }
        let folder = std::env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
        std::fs::write(format!("{folder}/icons.rs"), source).expect("OUT_DIR is writable");
    }

    fn outline(markup: &str) -> BezPath {
        let data = markup.split('"').nth(1).expect("each icon is one path element");
        BezPath::from_svg(data).expect("each icon is valid SVG")
    }

    /// Relative, whole-number commands: a third the size of what `BezPath::to_svg` writes.
    fn path_data(path: BezPath) -> String {
        let (mut data, mut pen, mut start) = (String::new(), Point::ZERO, Point::ZERO);
        for element in path {
            let (command, points) = match element {
                PathEl::MoveTo(to) => ('m', vec![to]),
                PathEl::LineTo(to) => ('l', vec![to]),
                PathEl::QuadTo(control, to) => ('q', vec![control, to]),
                PathEl::CurveTo(first, second, to) => ('c', vec![first, second, to]),
                PathEl::ClosePath => ('z', vec![]),
            };
            let offsets = points.iter().map(|point| point.round() - pen);
            let numbers: Vec<String> =
                offsets.map(|by| format!("{} {}", by.x as i32, by.y as i32)).collect();
            write!(data, "{command}{}", numbers.join(" ").replace(" -", "-")).unwrap();
            pen = points.last().map_or(start, |to| to.round());
            if command == 'm' {
                start = pen;
            }
        }
        data
    }
}

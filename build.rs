//! Writes the app's icons and figures as Rust source. Each figure is cropped to its bounding box,
//! so that its longest side can be drawn true to scale.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    glyphs::write();
}

#[cfg(feature = "app")]
mod glyphs {
    use std::fmt::Write;

    use icondata_fa as fa;
    use icondata_mdi as mdi;
    use kurbo::{Affine, BezPath, PathEl, Point, Shape};

    /// The longest side of a figure, in path units. Whole numbers at this size compress well.
    const FIGURE_SIDE: f64 = 1000.0;
    /// Icons are drawn on a grid of 24, and kept to a tenth of a cell.
    const ICON_ZOOM: f64 = 10.0;

    pub fn write() {
        let figures = [
            ("Person", fa::FaPersonSolid),
            ("Child", fa::FaChildSolid),
            ("Walker", fa::FaPersonWalkingSolid),
            ("Wanderer", fa::FaPersonHikingSolid),
            ("Soldier", fa::FaPersonRifleSolid),
            ("Fencer", mdi::MdiFencing),
            ("Brute", mdi::MdiHumanHandsdown),
            ("Ghost", mdi::MdiGhost),
            ("Robot", mdi::MdiRobot),
            ("Alien", mdi::MdiSpaceInvaders),
            ("Dragon", fa::FaDragonSolid),
            ("Horse", fa::FaHorseSolid),
            ("Dog", fa::FaDogSolid),
            ("Cat", fa::FaCatSolid),
            ("Rat", mdi::MdiRodent),
            ("Rabbit", mdi::MdiRabbit),
            ("Elephant", mdi::MdiElephant),
            ("Hippo", fa::FaHippoSolid),
            ("Bird", fa::FaCrowSolid),
            ("Bat", mdi::MdiBat),
            ("Snake", mdi::MdiSnake),
            ("Turtle", mdi::MdiTurtle),
            ("Frog", fa::FaFrogSolid),
            ("Fish", fa::FaFishSolid),
            ("Shark", mdi::MdiShark),
            ("Dolphin", mdi::MdiDolphin),
            ("Jellyfish", mdi::MdiJellyfish),
            ("Spider", mdi::MdiSpider),
            ("Bug", fa::FaBugSolid),
            ("Bee", mdi::MdiBee),
            ("Snail", mdi::MdiSnail),
            ("Tree", fa::FaTreeSolid),
            ("Car", fa::FaCarSideSolid),
            ("Truck", fa::FaTruckSolid),
            ("Tank", mdi::MdiTank),
            ("Sailboat", fa::FaSailboatSolid),
            ("Ship", mdi::MdiFerry),
            ("Submarine", mdi::MdiSubmarine),
            ("Plane", fa::FaPlaneSolid),
            ("Helicopter", fa::FaHelicopterSolid),
            ("Rocket", mdi::MdiRocket),
            ("Shuttle", fa::FaShuttleSpaceSolid),
            ("Saucer", mdi::MdiUfo),
            ("Station", mdi::MdiSpaceStation),
            ("House", mdi::MdiHome),
            ("Castle", mdi::MdiCastle),
            ("Tower", mdi::MdiEiffelTower),
            ("Skyscraper", fa::FaMonumentSolid),
            ("Bridge", mdi::MdiBridge),
            ("City", mdi::MdiCityVariant),
            ("Mountain", fa::FaMountainSolid),
            ("Volcano", mdi::MdiVolcano),
            ("Island", mdi::MdiIsland),
            ("Land", fa::FaMoundSolid),
            ("Meteor", fa::FaMeteorSolid),
            ("Moon", fa::FaMoonSolid),
            ("Globe", mdi::MdiCircle),
            ("Planet", fa::FaEarthAmericasSolid),
        ];
        let icons = [
            ("SWORD", mdi::MdiSword),
            ("SWORDS", mdi::MdiSwordCross),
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
            ("FIT", mdi::MdiFitToScreenOutline),
            ("GRID", mdi::MdiGrid),
            ("PRINT", mdi::MdiPrinterOutline),
            ("BOW", mdi::MdiBowArrow),
            ("FIRE", mdi::MdiFire),
            ("HEART", mdi::MdiHeartOutline),
            ("DRAG", mdi::MdiUnfoldMoreVertical),
        ];
        let mut source = format!("pub const SIDE: f64 = {FIGURE_SIDE:?};\n");
        source += "pub fn glyph(figure: Figure) -> Glyph { match figure {\n";
        for (name, icon) in figures {
            let outline = outline(icon.data);
            let bounds = outline.bounding_box();
            let longest = bounds.size().max_side();
            let crop =
                Affine::translate(-bounds.origin().to_vec2()).then_scale(FIGURE_SIDE / longest);
            let (path, size) = (path_data(crop * outline), bounds.size() / longest);
            let (width, height) = (size.width, size.height);
            let glyph =
                format!("Glyph {{ path: {path:?}, width: {width:.3}, height: {height:.3} }}");
            writeln!(source, "Figure::{name} => {glyph},").unwrap();
        }
        source += "}}\npub mod icon {\n";
        for (name, icon) in icons {
            let path = path_data(Affine::scale(ICON_ZOOM) * outline(icon.data));
            writeln!(source, "pub const {name}: &str = {path:?};").unwrap();
        }
        let folder = std::env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
        std::fs::write(format!("{folder}/glyphs.rs"), source + "}\n").expect("OUT_DIR is writable");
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

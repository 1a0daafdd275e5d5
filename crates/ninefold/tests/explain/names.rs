use ninefold::{Level, Rating, Technique, TechniqueSet};

#[test]
fn ratings_parse_as_they_display() {
    for rating in (0..=200).map(Rating::from_tenths) {
        assert_eq!(rating.to_string().parse(), Ok(rating));
    }
    for (text, tenths) in [("7", 70), (" 4.50 ", 45), ("11.9", 119), ("3.", 30)] {
        assert_eq!(text.parse(), Ok(Rating::from_tenths(tenths)));
    }
    for text in ["", "hard", "4.55", "-1", "20.1", "NaN", "inf", "4,5"] {
        assert!(text.parse::<Rating>().is_err(), "{text}");
    }
    let rating = Rating::from_tenths(45);
    assert_eq!(format!("{rating:>5}|{rating:<5}|{rating:.1}"), "  4.5|4.5  |4.5");
}

#[test]
fn the_levels_cover_the_scale_without_overlap() {
    for rating in (0..=255).map(Rating::from_tenths) {
        let levels: Vec<Level> =
            Level::all().filter(|level| level.ratings().contains(&rating)).collect();
        assert_eq!(levels, [rating.level()]);
    }
    for level in Level::all() {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    assert!("tricky".parse::<Level>().is_err());
}

#[test]
fn techniques_parse_from_their_names_and_titles() {
    for technique in Technique::all() {
        assert_eq!(technique.to_string().parse(), Ok(technique));
        assert_eq!(technique.title().parse(), Ok(technique));
    }
    assert_eq!("XWing".parse(), Ok(Technique::XWing));
    assert!("guesswork".parse::<Technique>().unwrap_err().to_string().contains("x-chain"));
    assert!(Technique::all().collect::<TechniqueSet>().iter().eq(Technique::all()));
}

#[test]
fn names_are_padded_and_debug_as_they_display() {
    use ninefold::{Candidate, Cell, Digit, Grid, HouseKind, Level, Rating, Technique};

    let (cell, digit) = (Cell::at(3, 6).unwrap(), Digit::new(5).unwrap());
    assert_eq!(
        format!(
            "{:>5}|{:7}|{:4}|{digit:2}|{digit:<2?}|{:4?}",
            Level::Easy,
            Technique::XWing,
            HouseKind::Box,
            Rating::MIN
        ),
        " easy|x-wing |box | 5|5 | 0.0"
    );
    assert_eq!(
        format!("{cell:?} {:?} {:?} {:.3}", cell.houses(), Candidate { cell, digit }, Grid::EMPTY),
        "r4c7 [row 4, column 7, box 6] r4c7=5 ..."
    );
}

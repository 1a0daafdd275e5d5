//! The empty lines and rules between rows.

/// What lies between two rows. The wider it is, the more surely it parts two grids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    lines: u8,
    blank_lines: u8,
}

impl Gap {
    pub const NONE: Self = Self { lines: 0, blank_lines: 0 };
    pub const RULE: Self = Self { lines: 1, blank_lines: 0 };
    pub const BLANK: Self = Self { lines: 1, blank_lines: 1 };

    pub fn and(self, other: Self) -> Self {
        Self {
            lines: self.lines.saturating_add(other.lines),
            blank_lines: self.blank_lines.saturating_add(other.blank_lines),
        }
    }

    pub fn has_blank(self) -> bool {
        self.blank_lines > 0
    }

    pub fn has_rule(self) -> bool {
        self.lines > self.blank_lines
    }
}

/// Whether nine rows with these gaps above them are spaced as one grid is: evenly, or in three
/// bands. Rules may be anywhere that a band or a Markdown header ends.
pub fn are_regular(gaps: [Gap; 9]) -> bool {
    [4, 5, 7, 8].iter().all(|&row| gaps[row] == gaps[2])
        && (gaps[1] == gaps[2] || !gaps[1].has_blank())
        && (gaps[3] == gaps[6] || gaps[3].max(gaps[6]) == Gap::RULE)
}

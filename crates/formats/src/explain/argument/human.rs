//! The argument for a step of the human ladder, where it differs from Sudoku Explainer's.

use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, House, Reason, Step};

use super::phrases::name_houses;
use super::{alternating, rectangles, singles};
use crate::explain::evidence::{cells_of, digits_in, places, shared_houses};
use crate::explain::outline::Outline;
use crate::prose::{all_of, any_of, by_count, spelled};

/// `earlier` are the steps that led here, which a single cites by number.
pub fn argument(step: &Step, earlier: &[Step]) -> Option<Outline> {
    Some(match (&step.reason, step.placement) {
        (&Reason::HiddenSingle { house, .. }, Some(Candidate { cell, digit })) => {
            Outline::new([singles::only_in(step, earlier, house, digit, cell.into())])
        }
        (Reason::NakedSingle, Some(placed)) => singles::naked(step, earlier, placed),
        (&Reason::NakedSet { cells, digits, .. }, _) if shared_houses(cells).len() > 1 => {
            locked_set(cells, digits)
        }
        (Reason::UniqueLoop { ring, digits, extras, escape, .. }, _) if ring.len() == 4 => {
            rectangles::argument(step, ring, *digits, extras, *escape)
        }
        (Reason::FinnedFish { digit, bases, covers, fins, .. }, _) => {
            finned_fish(step, *digit, bases, covers, *fins)
        }
        (Reason::Colouring { digit, colours, houses, .. }, _) => colouring(step, *digit, *colours, houses),
        (Reason::RemotePair { cells, digits, .. }, _) => remote_pair(step, cells, *digits),
        (&Reason::SueDeCoq { crossing, houses, wings, digits, .. }, _) => {
            sue_de_coq(step, crossing, houses, wings, digits)
        }
        (Reason::Alternating { links, is_ring, .. }, _) => alternating::argument(step, links, *is_ring),
        (Reason::BruteForce, _) => Outline::new([
            "There is no short reason for any digit here, among the patterns and chains that people use.".into(),
            "This one is taken from the solution, to get you going again.".into(),
        ]),
        _ => return None,
    })
}

fn locked_set(cells: CellSet, digits: DigitSet) -> Outline {
    let (houses, count) = (shared_houses(cells), spelled(cells.len()));
    Outline::new([
        format!("Cells {} can hold nothing but {}.", all_of(cells), all_of(digits)),
        format!("They use up those {count} digits in both {}.", all_of(houses)),
    ])
}

fn finned_fish(
    step: &Step,
    digit: Digit,
    bases: &[House],
    covers: &[House],
    fins: CellSet,
) -> Outline {
    let victims = cells_of(&step.eliminations);
    let (fin, cover) = (by_count(fins.len(), "fin", "fins"), covers[0].kind());
    let a_fin = by_count(fins.len(), "the fin", "a fin");
    Outline::new([
        format!(
            "The {digit}s of {} can go only in {}, or in the {fin} {}.",
            name_houses(bases),
            name_houses(covers),
            all_of(fins)
        ),
        format!(
            "If {a_fin} is {digit}, {} {} it.",
            all_of(victims),
            by_count(victims.len(), "sees", "see")
        ),
        format!(
            "If not, those {}s use up the {digit}s of the {} {cover}s, leaving none for {}.",
            bases[0].kind(),
            spelled(covers.len()),
            any_of(victims)
        ),
    ])
}

fn colouring(step: &Step, digit: Digit, colours: [CellSet; 2], houses: &[House]) -> Outline {
    const NAMES: [&str; 2] = ["A", "B"];
    let mut sentences = Outline::new([format!(
        "Wherever a house has only two places for {digit}, colour one A and the other B."
    )]);
    let pair = |&house: &House| {
        let [a, b] = colours.map(|colour| all_of(colour & places(step, house, digit)));
        format!("In {house}, {a} is {} and {b} is {}.", NAMES[0], NAMES[1])
    };
    sentences.nest(Outline::new(houses.iter().map(pair)));
    sentences.push(format!(
        "Either the {} cells {} are all {digit}, or the {} cells {} are.",
        NAMES[0],
        all_of(colours[0]),
        NAMES[1],
        all_of(colours[1]),
    ));
    let mut victims = cells_of(&step.eliminations);
    for (name, colour) in NAMES.into_iter().zip(colours) {
        if let Some(house) = House::all().find(|house| (house.cells() & colour).len() > 1) {
            sentences.push(format!(
                "As {} are both {name} and share {house}, no {name} cell is {digit}.",
                all_of(house.cells() & colour)
            ));
            victims -= colour;
        }
    }
    for victim in victims {
        let [a, b] = colours.map(|colour| all_of((colour & victim.peers()).first()));
        sentences.push(format!("Cell {victim} sees both colours, in {a} and {b}."));
    }
    sentences
}

fn remote_pair(step: &Step, cells: &[Cell], digits: DigitSet) -> Outline {
    let halves =
        [0, 1].map(|first| cells.iter().copied().skip(first).step_by(2).collect::<CellSet>());
    let mut sentences = Outline::new([
        format!(
            "Cells {} each hold only {}, and each sees the next.",
            all_of(cells),
            all_of(digits)
        ),
        format!(
            "The digits alternate: {} take one, and {} the other.",
            all_of(halves[0]),
            all_of(halves[1])
        ),
    ]);
    for victim in cells_of(&step.eliminations) {
        let [odd, even] = halves.map(|half| all_of((half & victim.peers()).first()));
        sentences.push(format!("Cell {victim} sees both digits, in {odd} and {even}."));
    }
    sentences
}

fn sue_de_coq(
    step: &Step,
    crossing: CellSet,
    houses: [House; 2],
    wings: [CellSet; 2],
    digits: [DigitSet; 2],
) -> Outline {
    let held = |cells| all_of(digits_in(step, cells));
    let [line, block] = houses;
    let mut sentences = Outline::new([format!(
        "Cells {}, where {line} crosses {block}, can hold nothing but {}.",
        all_of(crossing),
        held(crossing)
    )]);
    for (house, wing) in houses.into_iter().zip(wings) {
        sentences.push(format!(
            "In {house}, {} can hold nothing but {}.",
            all_of(wing),
            held(wing)
        ));
    }
    let twice = digits_in(step, wings[0]) & digits_in(step, wings[1]);
    let count = spelled((crossing | wings[0] | wings[1]).len());
    sentences.push(match twice.is_empty() {
        true => format!("That makes {count} cells for {count} digits, and no digit can be used twice, so each is used."),
        false => format!("Only {} can be used twice, which makes {count} digits for {count} cells, so each is used.", all_of(twice)),
    });
    sentences.push(format!(
        "These cells take the {} of {line}, and the {} of {block}.",
        all_of(digits[0]),
        all_of(digits[1])
    ));
    sentences
}

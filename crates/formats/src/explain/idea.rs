//! What to search for with each technique, in words that name no digit.

use ninefold::Technique::{self, *};

pub fn idea(technique: Technique) -> &'static str {
    match technique {
        FullHouse => "only one cell there is still empty",
        HiddenSingle => "some digit has only one place left there",
        DirectPointing => {
            "in one box some digit is confined to a line, which leaves it one place in the other box"
        }
        DirectHiddenPair => {
            "two digits fit in only two cells there, which leaves a third digit one place"
        }
        NakedSingle => "only one digit still fits in that cell",
        DirectHiddenTriple => {
            "three digits fit in only three cells there, which leaves a fourth digit one place"
        }
        Pointing => {
            "in the box some digit is confined to the line, so the rest of the line loses it"
        }
        Claiming => {
            "in the line some digit is confined to the box, so the rest of the box loses it"
        }
        NakedPair => "two cells there can hold only the same two digits",
        NakedTriple => "three cells there can hold only three digits between them",
        NakedQuad => "four cells there can hold only four digits between them",
        HiddenPair => "two digits fit in only two cells there",
        HiddenTriple => "three digits fit in only three cells there",
        HiddenQuad => "four digits fit in only four cells there",
        XWing => "in those two lines some digit is confined to two crossing lines",
        Swordfish => "in those three lines some digit is confined to three crossing lines",
        Jellyfish => "in those four lines some digit is confined to four crossing lines",
        XyWing => "either candidate of one cell forces the same digit into one of the other two",
        XyzWing => "whatever one of those cells holds, the same digit ends up in one of the three",
        UniqueRectangle | UniqueLoop => {
            "those cells must not be left with just two digits, which could be swapped"
        }
        Bug => "the grid must not be left with exactly two candidates in every empty cell",
        AlignedPairExclusion | AlignedTripleExclusion => {
            "list the ways to fill those cells, and strike out each that leaves another cell nothing"
        }
        XCycle => "follow one digit from there round a loop that can be filled in only two ways",
        YCycle => {
            "follow cells with two candidates from there round a loop that can be filled in only two ways"
        }
        Cycle => "follow forced moves from there round a loop that can be filled in only two ways",
        XChain => "make a supposition there, and follow that one digit to a contradiction",
        ForcingChain => "make a supposition there, and follow forced moves to a contradiction",
        Nishio => "make a supposition there, and try to place the rest of that digit",
        CellForcingChains => "try each candidate of that cell, and see what they all lead to",
        HouseForcingChains => "try each place of some digit there, and see what they all lead to",
        DynamicChains => "make a supposition there, and follow all the singles that it leads to",
        DynamicChainsPlus => {
            "make a supposition there, and follow it with singles, pointing, claiming, pairs and X-Wings"
        }
        NestedChains => "make a supposition there, and follow it with further chains inside it",
        BruteForce => "no known technique helps, so it takes trial and error",
        Skyscraper => {
            "some digit has two places in each of those lines, and one end of each lines up"
        }
        TwoStringKite => {
            "some digit has two places in each of those lines, and one end of each shares a box"
        }
        TurbotFish => {
            "some digit has two places in each of those houses, and one end of each sees the other"
        }
        EmptyRectangle => {
            "in the box some digit lies on a cross, and in the line it has two places, one on an arm of the cross"
        }
        FinnedXWing => {
            "in those two lines some digit is confined to two crossing lines, but for one box"
        }
        FinnedSwordfish => {
            "in those three lines some digit is confined to three crossing lines, but for one box"
        }
        FinnedJellyfish => {
            "in those four lines some digit is confined to four crossing lines, but for one box"
        }
        SimpleColouring => {
            "give those cells two colours in turn, along the houses where some digit has two places"
        }
        RemotePair => "the same two digits alternate along those cells",
        WWing => {
            "those cells have the same two candidates, and some house stops them both taking one of the two"
        }
        XyChain => {
            "follow cells with two candidates from one of those to the other, to find a digit that one end holds"
        }
        HiddenRectangle => {
            "those cells must not be left with two digits, one of which has no other place in a corner's row and column"
        }
        AvoidableRectangle => {
            "none of those cells is a given, so they must not end up with two digits that could be swapped"
        }
        SueDeCoq => {
            "some cells where those houses cross, and some more in each, have as many digits as cells"
        }
        AlsXz => {
            "those cells make two sets with a digit to spare each, and one digit cannot be in both"
        }
        AlsXyWing => {
            "those cells make three sets with a digit to spare each, joined as in an XY-Wing"
        }
        Aic => {
            "follow strong and weak links in turn between those cells, to find that one end is true"
        }
        // `Technique` may grow, so the compiler cannot see a missing arm. A test does.
        _ => "",
    }
}

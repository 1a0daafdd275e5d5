use crate::variant::{Coord, Shape, Variant, engine::implied::add_implied, model::Model};

#[test]
fn many_innies_are_kept_only_if_their_sum_is_extreme() {
    let shape = Shape::new(9).unwrap();
    let is_innie =
        |cell: &Coord| cell.column / 3 == cell.row && cell.column % 3 <= 1 + cell.row / 2;
    let others: Vec<_> = shape.cells().filter(|cell| cell.row < 3 && !is_innie(cell)).collect();
    for (sum, is_kept) in [(14, true), (35, false), (56, true)] {
        let mut model = Model::new(&shape, Variant::new(shape.clone()).allowed());
        model.sum(&others, 3 * 45 - sum);
        add_implied(&mut model);
        let seven = model.implied.iter().find(|equation| equation.terms.len() == 7);
        assert_eq!(seven.map(|equation| equation.total), is_kept.then_some(sum.into()));
    }
}

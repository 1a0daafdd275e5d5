//! Moving nodes between the lanes and the stack.

use fearless_simd::prelude::*;

use super::{Lanes, Nodes, Stack, members, stack::OWNERS, sweep::cell_index};
use crate::solve::rules;

/// How one step moves lanes. The same two shuffles serve all 82 rows.
struct Moves<S: Simd> {
    popping: S::mask16s,
    pop: S::u8s,
    push: S::u8s,
}

impl<S: Simd> Moves<S> {
    #[inline(always)]
    fn new(simd: S, pushing: u64, popping: u64) -> Self {
        let in_order = Lanes::<S>::from_bytes(S::u8s::from_fn(simd, |i| i as u8));
        let popping = S::mask16s::from_bitmask(simd, popping);
        let push = in_order.compress(S::mask16s::from_bitmask(simd, pushing)).to_bytes();
        Self { popping, pop: in_order.expand(popping).to_bytes(), push }
    }

    /// Pops from the start of `slots`, and then pushes over what was popped.
    #[inline(always)]
    fn apply(&self, lanes: Lanes<S>, slots: &mut [u16]) -> Lanes<S> {
        let popped = Lanes::<S>::from_slice(lanes.token(), slots).swizzle_dyn(self.pop);
        lanes.swizzle_dyn(self.push).store_slice(slots);
        self.popping.select(popped, lanes)
    }
}

impl<S: Simd> Nodes<S> {
    /// Each `guessing` lane keeps one digit of its `chosen` cell and pushes a node with the rest.
    /// `free` lanes pop a node while there are any. Returns the lanes that did.
    #[inline(always)]
    pub(super) fn exchange(
        &mut self,
        stack: &mut Stack,
        guessing: u64,
        chosen: Lanes<S>,
        free: u64,
    ) -> u64 {
        let mut popping = free;
        if stack.len() < free.count_ones() as usize {
            popping = members(free).take(stack.len()).fold(0, |lanes, lane| lanes | 1 << lane);
        }
        let base = stack.len() - popping.count_ones() as usize;
        stack.set_len(base + guessing.count_ones() as usize);

        let moves = Moves::new(self.simd, guessing, popping);
        for band in 0..3 {
            for stack_of_boxes in 0..3 {
                let mut cells = self.load_box(band, stack_of_boxes);
                for (i, cell) in cells.iter_mut().enumerate() {
                    let slots = stack.slots::<S>(cell_index(band, stack_of_boxes, i), base);
                    *cell = moves.apply(*cell, slots);
                }
                self.store_box(band, stack_of_boxes, &cells);
            }
        }
        self.owners = moves.apply(self.owners, stack.slots::<S>(OWNERS, base));

        // Both branches are copies so far. They differ in one cell, which is cheaper set singly.
        for (pushed, lane) in members(guessing).enumerate() {
            let cell = usize::from(chosen[lane]);
            let (digit, rest) = rules::split(self.cells[cell][lane]);
            self.cells[cell][lane] = digit;
            stack.row(cell)[base + pushed] = rest;
        }
        popping
    }

    /// Pushes the nodes of these lanes as they are.
    pub(super) fn park(&self, stack: &mut Stack, lanes: u64) {
        for lane in members(lanes) {
            stack.push(self.owners[lane], |cell| self.cells[cell.index()][lane]);
        }
    }
}

//! The buffers that the search for chains reuses. They nest, as chains can hold other chains.

use super::graph::Graph;
use super::trail::Trail;

/// The search for chains, and the memory that it reuses from step to step.
#[derive(Clone, Default)]
pub struct Chains {
    pub(super) graph: Graph,
    pub(super) trails: Vec<Trail>,
    pub(super) follower: Follower,
    /// Scratch space for [`Trail::measure`].
    pub(super) sets: Vec<u64>,
}

/// Follows assumptions, with room for the search of inner chains.
#[derive(Clone, Default)]
pub struct Follower(pub(super) Option<Box<Chains>>);

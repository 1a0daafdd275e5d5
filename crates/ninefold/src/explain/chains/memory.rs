//! The buffers that the search for chains reuses. They nest, as chains can hold other chains.

use super::graph::Graph;
use super::trail::Trail;

/// The search for chains, and the memory that it reuses from step to step.
#[derive(Clone, Default)]
pub struct Chains {
    pub(super) graph: Graph,
    pub(super) trails: Vec<Trail>,
    /// For the search of inner chains, once one is needed.
    pub(super) inner: Option<Box<Chains>>,
    /// Scratch space for [`Trail::measure`].
    pub(super) sets: Vec<u64>,
}

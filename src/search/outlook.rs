//! What a long search can say before it ends.

#[derive(Clone)]
pub struct Outlook<M = String> {
    /// A proved win, or else the most promising move that is not refuted.
    pub best: M,
    /// How many of the root's `moves` have a proved winner.
    pub settled: usize,
    pub moves: usize,
}

/// Hears how the search of one position goes. Searches of other positions may share its budget.
pub struct Observer {
    /// The fingerprint of that position.
    pub root: u128,
    pub hear: Box<dyn Fn(Outlook) + Send + Sync>,
}

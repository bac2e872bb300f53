//! The kinds of bot that can take a seat. How each chooses its moves is in `bots`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Picks among its legal plays, and discards only when it has none.
    Random,
    /// The quick bot, which weighs only its own hand and mat. Commands and saves know it by this word.
    Greedy,
    /// Looks ahead to later rounds.
    Planner,
}

impl Bot {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Planner];
}

//! What a screen reader can ask the game to do.

/// What a screen reader asks of a node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReaderAction {
    Press,
    Focus,
    Reveal,
    /// This is to be all of a field's text.
    Write(String),
    /// Moves a slider one stop up, or with a negative step down.
    Step(i8),
    /// Moves a slider towards this value.
    Slide(i32),
}

//! What is said when the window cannot open, or stops.

pub fn cannot_open(cause: &str) -> String {
    format!(
        "Tic-Tac-Toe cannot open its window: {cause}.\n\
         It needs a desktop with OpenGL. To play in a terminal instead, run tictactoe-console."
    )
}

pub fn crashed(cause: &str) -> String {
    format!("Tic-Tac-Toe has stopped because of a fault: {cause}.\nOpen it again to resume.")
}

pub const NO_DISPLAY: &str = "no display was found";
pub const NO_OPENGL: &str = "OpenGL is not available";

pub fn missing_library(name: &str) -> String {
    format!("the system library {name} is missing")
}

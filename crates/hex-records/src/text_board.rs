//! Boards and results as plain text.

use hex_core::{Board, Cell, Colour, Ending, Outcome, Size};

/// How cells and players are named in text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Cells such as `f6`; Red and Blue.
    #[default]
    Standard,
    /// The classroom convention: `row col` from 0 on a square array; players 1 and 2.
    Grid,
}

impl Notation {
    /// What the holder of a colour is called.
    pub const fn player(self, colour: Colour) -> &'static str {
        match (self, colour) {
            (Self::Standard, Colour::Red) => "Red",
            (Self::Standard, Colour::Blue) => "Blue",
            (Self::Grid, Colour::Red) => "Player 1",
            (Self::Grid, Colour::Blue) => "Player 2",
        }
    }

    /// What a cell is called.
    pub fn cell(self, cell: Cell, size: Size) -> String {
        match (self, cell.to_grid(size)) {
            (Self::Grid, Some((row, col))) => format!("{row} {col}"),
            _ => cell.to_string(),
        }
    }

    /// Why a game ended, as a sentence.
    pub fn reason(self, outcome: Outcome) -> String {
        let (colour, what) = match outcome {
            Outcome::Chain(Colour::Red) => (Colour::Red, "joined top and bottom"),
            Outcome::Chain(Colour::Blue) => (Colour::Blue, "joined left and right"),
            Outcome::Ended(Ending::Resign(colour)) => (colour, "resigned"),
            Outcome::Ended(Ending::Timeout(colour)) => (colour, "ran out of time"),
            Outcome::Ended(Ending::Forfeit(colour)) => (colour, "forfeited"),
            Outcome::Ended(ending) => match ending.loser() {
                Some(colour) => (colour, "lost"),
                None => return "The game was abandoned.".to_owned(),
            },
        };
        format!("{} {what}.", self.player(colour))
    }

    /// The result: `Red wins`, `Player 2 wins`, `No winner` or `Game unfinished`.
    pub fn result(self, outcome: Option<Outcome>) -> String {
        match outcome.map(Outcome::winner) {
            Some(Some(colour)) => format!("{} wins", self.player(colour)),
            Some(None) => "No winner".to_owned(),
            None => "Game unfinished".to_owned(),
        }
    }
}

/// Draws a board, one line for each row under a line of column names.
///
/// Standard boards show `R`, `B` and `.` on a rhombus; grids show `1`, `-1` and `0` on a square.
pub fn text_board(board: &Board, notation: Notation) -> String {
    let lines = match notation {
        Notation::Standard => rhombus(board),
        Notation::Grid => grid(board),
    };
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn symbol(stone: Option<Colour>, [empty, red, blue]: [&str; 3]) -> String {
    stone.map_or(empty, |colour| if colour == Colour::Red { red } else { blue }).to_owned()
}

fn rhombus(board: &Board) -> Vec<String> {
    let size = board.size();
    // An even pitch lets each row shift by half a cell; two-letter columns need the wider one.
    let pitch = if size.width() > 26 { 4 } else { 2 };
    let columns = |text: &dyn Fn(u8) -> String| -> String {
        (0..size.width()).map(|col| format!("{:<pitch$}", text(col))).collect::<Vec<_>>().concat()
    };
    let rows = (0..size.height()).map(|row| {
        let stones = columns(&|col| symbol(board.stone(Cell::new(col, row)), [".", "R", "B"]));
        format!("{}{:>2} {stones}", " ".repeat(usize::from(row) * pitch / 2), row + 1)
    });
    std::iter::once(format!("   {}", columns(&Cell::column_name))).chain(rows).collect()
}

fn grid(board: &Board) -> Vec<String> {
    let size = board.size();
    let columns = |text: &dyn Fn(u8) -> String| -> String {
        (0..size.width()).map(|col| format!("{:>3}", text(col))).collect::<Vec<_>>().concat()
    };
    let rows = (0..size.height()).map(|row| {
        let stone = |col| Cell::from_grid(row, col, size).and_then(|cell| board.stone(cell));
        format!("{row:>2} |{}", columns(&|col| symbol(stone(col), ["0", "1", "-1"])))
    });
    std::iter::once(format!("    {}", columns(&|col| col.to_string()))).chain(rows).collect()
}

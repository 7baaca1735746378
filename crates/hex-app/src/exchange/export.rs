//! Games as text, pictures and pages.

use hex_core::Size;
use hex_records::{
    LeftOut, WriteError, Written,
    diagram::{self, Diagram, DiagramError},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, GameId, LibraryQuery, Refusal, saved_game::SavedGame, settings::Stones};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TextFormat {
    HexWorld,
    Sgf,
    Moves,
    /// SGF of the equivalent game in which pieces are swapped.
    PlayHex,
    /// SGF with the review as comments, and the better moves as variations.
    Review,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Exported {
    pub text: String,
    pub left_out: Vec<Omission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Omission {
    Variations,
    Comments,
    Marks,
    Names,
    Clocks,
    Opening,
    Size,
    Result,
    Details,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Unwritable {
    Setup,
    OutOfTurn,
    BoardTooLarge,
    NotSquare,
    NoMoves,
    NotReviewed,
    Other,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FileRequest {
    Library,
    Record {
        id: GameId,
        format: TextFormat,
    },
    /// The place being analysed, if this game is; otherwise the place that play reached.
    Picture {
        id: GameId,
        format: PictureFormat,
        move_numbers: bool,
    },
    BlankBoards {
        width: u32,
        height: u32,
        paper: Paper,
        boards_per_page: u8,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PictureFormat {
    Png,
    Svg,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Paper {
    A4,
    Letter,
}

pub struct MadeFile {
    /// A name to suggest, with its extension.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl App {
    pub fn export_text(&mut self, id: &GameId, format: TextFormat) -> Result<Exported, Refusal> {
        let saved = self.game(id)?;
        let mut record = saved.to_record()?;
        let whole = |record| Exported { text: hex_records::write_sgf(record), left_out: Vec::new() };
        Ok(match format {
            TextFormat::Sgf => whole(&record),
            TextFormat::Review if saved.review.is_empty() => {
                return Err(Refusal::CannotWrite { why: Unwritable::NotReviewed });
            }
            TextFormat::Review => {
                for (&node, judgement) in
                    saved.review.iter().filter(|(node, _)| saved.game.tree().node(**node).is_some())
                {
                    hex_engine::coach::annotate(&mut record.tree, node, judgement)?;
                }
                whole(&record)
            }
            TextFormat::PlayHex => whole(&hex_records::with_swap_pieces(&record)?),
            TextFormat::HexWorld => hex_records::write_hexworld(&record)?.into(),
            TextFormat::Moves => hex_records::write_moves(&record)?.into(),
        })
    }

    pub fn make_file(&mut self, request: &FileRequest) -> Result<MadeFile, Refusal> {
        let (stem, extension, bytes) = match *request {
            FileRequest::Library => {
                (format!("hex-games-{}", self.time.today()), "sgf", self.export_library()?.into())
            }
            FileRequest::Record { ref id, format } => {
                let extension =
                    if matches!(format, TextFormat::HexWorld | TextFormat::Moves) { "txt" } else { "sgf" };
                (file_stem(&self.game(id)?), extension, self.export_text(id, format)?.text.into())
            }
            FileRequest::Picture { ref id, format, move_numbers } => {
                let saved = self.game(id)?;
                let analysed = self.analysis_view().ok().filter(|view| view.id == *id);
                let mut options = diagram::Options::default();
                options.move_numbers = move_numbers;
                options.black_and_white = self.settings.stones == Stones::BlackWhite;
                let node = analysed.map_or(saved.game.node(), |view| view.node);
                let diagram = Diagram::position(saved.game.tree(), node, options)?;
                match format {
                    PictureFormat::Png => (file_stem(&saved), "png", diagram.png()?),
                    PictureFormat::Svg => (file_stem(&saved), "svg", diagram.svg().into()),
                }
            }
            FileRequest::BlankBoards { width, height, paper, boards_per_page } => {
                let size = Size::new(width, height)?;
                let paper =
                    if matches!(paper, Paper::A4) { diagram::Paper::A4 } else { diagram::Paper::Letter };
                (format!("hex-{size}"), "pdf", Diagram::blank(size).pdf(paper, boards_per_page)?)
            }
        };
        Ok(MadeFile { name: format!("{stem}.{extension}"), bytes })
    }

    /// Oldest first, so that an import puts the games back in their order.
    fn export_library(&mut self) -> Result<String, Refusal> {
        self.index();
        while self.is_scanning() {
            self.scan_some();
        }
        let games = self.index().matching(&LibraryQuery::default());
        let ids: Vec<GameId> = games.into_iter().rev().map(|game| game.id.clone()).collect();
        let mut collection = String::new();
        for id in ids {
            // A game that has been damaged since it was listed gets a notice, and spares the others.
            if let Ok(saved) = self.game(&id) {
                collection += &hex_records::write_sgf(&saved.to_record()?);
            }
        }
        Ok(collection)
    }
}

/// The title or the names, and the date, in letters and digits that any system takes in a file's name.
fn file_stem(SavedGame { info, .. }: &SavedGame) -> String {
    let subject = if info.title.is_empty() {
        format!("{} {}", info.names.first, info.names.second)
    } else {
        info.title.clone()
    };
    let text = format!(
        "hex {} {}",
        subject.chars().take(40).collect::<String>(),
        info.date.chars().take(10).collect::<String>()
    );
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

impl From<Written> for Exported {
    fn from(written: Written) -> Self {
        let omission = |left_out| match left_out {
            LeftOut::Variations => Omission::Variations,
            LeftOut::Comments => Omission::Comments,
            LeftOut::Marks => Omission::Marks,
            LeftOut::Names => Omission::Names,
            LeftOut::Clocks => Omission::Clocks,
            LeftOut::Opening => Omission::Opening,
            LeftOut::Size => Omission::Size,
            LeftOut::Result => Omission::Result,
            _ => Omission::Details,
        };
        Self { text: written.text, left_out: written.left_out.into_iter().map(omission).collect() }
    }
}

impl From<WriteError> for Refusal {
    fn from(error: WriteError) -> Self {
        let why = match error {
            WriteError::Setup => Unwritable::Setup,
            WriteError::OutOfTurn { .. } => Unwritable::OutOfTurn,
            WriteError::BoardTooLarge { .. } => Unwritable::BoardTooLarge,
            WriteError::NotSquare => Unwritable::NotSquare,
            WriteError::NoMoves => Unwritable::NoMoves,
            _ => Unwritable::Other,
        };
        Self::CannotWrite { why }
    }
}

impl From<DiagramError> for Refusal {
    fn from(error: DiagramError) -> Self {
        match error {
            DiagramError::BoardsPerPage { most } => Self::BoardsPerPage { max: most },
            other => Self::system(other),
        }
    }
}

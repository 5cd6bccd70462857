//! A game of the questions that went worst in a night.

use super::setup::Wish;
use super::{Hosting, HostingError};
use crate::game::{Actor, BestOf, Command, Labels, Refusal, Selection, SetUp, Settings, Size};
use crate::pack::Pack;
use crate::room::{Room, RoomError};

const SIZE: Size = Size::Four;

impl Hosting {
    /// Enough for the smallest board, the worst first.
    pub async fn missed_questions(&self, room: &Room, name: String) -> Result<Pack, HostingError> {
        let (_, report) = self.report(room).await?;
        let worst = report.missed().into_iter().take(SIZE.cell_count());
        let questions = Vec::from_iter(worst.map(|missed| missed.question.clone()));
        let first = questions.first().ok_or(RoomError::Refused(Refusal::NothingWasMissed))?;
        Ok(Pack { name, language: first.language.clone(), description: String::new(), questions })
    }

    /// Starts one game of a pack in the same room, so that everyone keeps their seat. Returns
    /// whether it could, which it cannot during a series or in a tournament.
    pub async fn play_once(&self, room: &Room, id: String, pack: &Pack) -> Result<bool, RoomError> {
        let snapshot = room.snapshot();
        let is_free = snapshot.situation.permit(Actor::Host, &Command::Rematch).is_ok();
        if !is_free || snapshot.screen.evening.standings.is_some() {
            return Ok(false);
        }
        let settings = Settings {
            size: SIZE,
            best_of: BestOf::One,
            questions: Selection { packs: vec![id], ..Selection::default() },
            ..Settings::clone(&snapshot.next_settings)
        };
        let set_up = SetUp { settings, starts: true, ..SetUp::default() };
        // Too few to give each hex a letter of its own come round evenly only on numbers.
        let labels = (pack.questions.len() < SIZE.cell_count()).then_some(Labels::Numbers);
        self.set_up_again(room, Wish { set_up, labels, player_token: None }).await.map(|()| true)
    }
}

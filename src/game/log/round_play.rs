//! What happens within a round in which all tables play at once. Like every event, it is stored
//! for good. The clock and the host's Go are the same [`Play`](super::Play)s as in a series.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Label, PlayerId, Question, Team, TeamId, Vote};
use crate::judge::Verdict;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoundPlay {
    /// The room is told its label and its category. It replaces any that is announced or open.
    Announced {
        label: Label,
        question: Arc<Question>,
    },
    Staked {
        board: usize,
        cell: Cell,
    },
    QuestionOpened,
    TeamVoted {
        team: TeamId,
        #[serde(flatten)]
        vote: Vote,
    },
    /// No text is a pass.
    TeamAnswered {
        team: TeamId,
        player: PlayerId,
        text: Option<String>,
        verdict: Verdict,
    },
    QuestionClosed,
    /// The host's ruling on an answer, for all who gave it.
    AnswerRuled {
        text: String,
        right: bool,
    },
    /// The same, while answers are still coming in. It stands or falls with its question.
    AnswerRuledEarly {
        text: String,
        right: bool,
    },
    BoardAmended {
        board: usize,
        cell: Cell,
        team: Option<Team>,
    },
    RoundEnded,
}

impl RoundPlay {
    /// These come while a whole room is sending, and none makes another stale.
    pub(in crate::game) fn is_response(&self) -> bool {
        matches!(
            self,
            RoundPlay::Staked { .. }
                | RoundPlay::TeamVoted { .. }
                | RoundPlay::TeamAnswered { .. }
                | RoundPlay::AnswerRuledEarly { .. }
        )
    }
}

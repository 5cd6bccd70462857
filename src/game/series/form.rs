//! How well the teams have been answering, and so what the odds of a game depend on.

use crate::game::{Board, Outcome, PerTeam, Series, Team};

/// What is expected of a team before it has answered anything.
const USUAL: Knack = Knack { pick: 0.7, steal: 0.4 };
/// The expectation counts as this many answers, so that one miss does not write a team off.
const WEIGHT_OF_USUAL: f64 = 6.0;

/// All that the chance of winning a game is worked out from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    pub board: Board,
    pub picker: Team,
    pub knacks: PerTeam<Knack>,
}

/// How likely a team is to be right on its own pick, and on a steal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knack {
    pub pick: f64,
    pub steal: f64,
}

/// The teams' settled questions in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Form {
    picks: PerTeam<Count>,
    steals: PerTeam<Count>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Count {
    tried: u32,
    right: u32,
}

impl Count {
    fn add(&mut self, is_right: bool) {
        self.tried += 1;
        self.right += u32::from(is_right);
    }

    fn rate(self, usual: f64) -> f64 {
        (f64::from(self.right) + usual * WEIGHT_OF_USUAL)
            / (f64::from(self.tried) + WEIGHT_OF_USUAL)
    }
}

impl Form {
    /// Goes by who got the hex, which holds for awards and buzzers too.
    fn add(&mut self, Outcome { turn, taker, went_to_steal }: &Outcome) {
        let (picker, other) = (turn.picker, turn.picker.other());
        self.picks[picker].add(*taker == Some(picker));
        let had_a_chance =
            *went_to_steal || *taker == Some(other) || turn.first_to_answer() == other;
        if *taker != Some(picker) && turn.can_be_stolen() && had_a_chance {
            self.steals[other].add(*taker == Some(other));
        }
    }
}

impl Series {
    /// The last turn is added only here, since an appeal or an amendment may still change it.
    pub(super) fn form(&self) -> Form {
        let mut form = self.earlier_form;
        self.last.iter().for_each(|last| form.add(last));
        form
    }

    /// It holds still while a question is open.
    pub fn outlook(&self) -> Outlook {
        let form = self.form();
        let knack = |team| match self.settings.mode.computer() {
            Some(skill) if self.settings.mode.is_computer(team) => Knack {
                pick: f64::from(skill.pick_percent()) / 100.0,
                steal: f64::from(skill.steal_percent()) / 100.0,
            },
            _ => Knack {
                pick: form.picks[team].rate(USUAL.pick),
                steal: form.steals[team].rate(USUAL.steal),
            },
        };
        Outlook { board: self.board, picker: self.picker, knacks: PerTeam::from_fn(knack) }
    }
}

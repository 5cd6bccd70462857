//! The one line that says whose turn it is, or who has won.

use super::show::Show;
use crate::game::computer::SEAT;
use crate::game::view::QuestionView;
use crate::game::{Answers, BestOf, Phase, Stage, Team, TeamCard};

/// The team's name is kept apart so that it can run right to left.
pub struct Headline<'a> {
    pub before: &'static str,
    pub team: Option<&'a TeamCard>,
    pub after: String,
}

impl<'a> Show<'a> {
    pub fn headline(&self) -> Headline<'a> {
        let view = self.view;
        if let Some(headline) = self.evening_headline().or_else(|| self.computers_headline()) {
            return headline;
        }
        if let Some(question) = &view.question {
            return self.question_headline(question);
        }
        let Some(winner) = view.board.winner() else {
            return match view.phase {
                Phase::Lobby => plain("Waiting for the game to start"),
                _ if self.has_letters() => self.about("", view.turn, ", pick a letter"),
                _ => self.about("", view.turn, ", pick a number"),
            };
        };
        let result = match view.phase {
            Phase::GameOver => format!(" take game {}", view.game),
            _ if view.settings.best_of == BestOf::One => " win!".to_owned(),
            _ => format!(" win the series {}–{}!", view.wins[winner], view.wins[winner.other()]),
        };
        self.about("", winner, &result)
    }

    fn question_headline(&self, question: &QuestionView) -> Headline<'a> {
        match question.stage {
            Stage::Review(team) if self.view.settings.no_host => {
                self.about("Close enough? ", self.view.settings.referee_of(team), " decide")
            }
            _ if question.revealed_answer.is_some() => plain("Who had it?"),
            Stage::Review(team) => self.about("The host is checking the answer from ", team, ""),
            Stage::Buzzing if question.awaiting_go => plain("Listen, and wait for Go"),
            Stage::Buzzing => plain("Go! Buzz if you know it"),
            Stage::Answering(team) if question.awaiting_go => {
                self.about("", team, ", listen to the question")
            }
            Stage::Answering(team) if self.view.settings.answers == Answers::Buzzer => {
                self.about("", team, " buzzed first")
            }
            Stage::Answering(team) => self.about("", team, ", your answer?"),
            Stage::Stealing(team) if question.first_answer_stands => {
                self.about("And ", team, ", your steal?")
            }
            Stage::Stealing(team) => self.about("Steal! ", team, " can take it"),
        }
    }

    fn about(&self, before: &'static str, team: Team, after: &str) -> Headline<'a> {
        Headline { before, team: Some(self.card(&team)), after: after.to_owned() }
    }

    /// Whenever the board alone does not tell where the evening stands.
    fn evening_headline(&self) -> Option<Headline<'a>> {
        let evening = &self.view.evening;
        if evening.half_time.is_some() {
            return Some(plain("Half-time"));
        }
        if let Some(contest) = self.contest().filter(|_| evening.shows_standings) {
            return Some(match contest.champion() {
                team @ Some(_) => {
                    Headline { before: "", team, after: " are the champions!".to_owned() }
                }
                None => plain(contest.standings.format.name()),
            });
        }
        let (winner, ending) = evening.series_winner.zip(evening.ending)?;
        let result = format!(" win {}!", self.margin(&winner, &ending));
        Some(self.about("", winner, &result))
    }

    /// The computer is spoken of, where a team is spoken to.
    fn computers_headline(&self) -> Option<Headline<'a>> {
        let view = self.view;
        view.settings.computer?;
        let has_won = view.board.winner() == Some(SEAT);
        let after = match (view.phase, view.question.as_ref().map(|question| question.stage)) {
            (Phase::Picking, _) if view.turn == SEAT => " is choosing…".to_owned(),
            (_, Some(Stage::Answering(SEAT))) => " is thinking…".to_owned(),
            (_, Some(Stage::Stealing(SEAT))) => " tries for a steal…".to_owned(),
            (Phase::GameOver, _) if has_won => format!(" takes game {}", view.game),
            _ if has_won && view.settings.best_of == BestOf::One => " wins!".to_owned(),
            _ if has_won => format!(" wins the series {}–{}!", view.wins.b, view.wins.a),
            _ => return None,
        };
        Some(self.about("", SEAT, &after))
    }
}

fn plain(text: &'static str) -> Headline<'static> {
    Headline { before: text, team: None, after: String::new() }
}

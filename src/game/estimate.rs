//! How long an evening is likely to last. The figures are assumptions, which set-up states.

use super::{Answers, BestOf, Settings, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub matches: usize,
    pub games_a_match: f64,
    pub questions_a_game: u32,
    pub seconds_a_question: u32,
}

impl Estimate {
    pub const MINUTES_BETWEEN_GAMES: f64 = 1.0;
    pub const MINUTES_BETWEEN_MATCHES: f64 = 2.0;
    /// To pick a hex, read its question and rule on the answer.
    const SECONDS_AROUND_AN_ANSWER: u32 = 20;
    /// However long the clock, or with none, teams seldom use more.
    const LONGEST_THINK: u32 = 60;
    /// How much longer a round lasts with twice the boards.
    const LONGER_A_DOUBLING: f64 = 0.12;

    pub fn of(settings: &Settings, matches: usize) -> Estimate {
        let clock = clock(settings);
        let thinking = if settings.answers == Answers::Buzzer { clock / 3 } else { clock * 2 / 3 };
        Estimate {
            matches,
            // The mean length of a series in which each game is a coin toss.
            games_a_match: match settings.best_of {
                BestOf::One => 1.0,
                BestOf::Three => 2.5,
                BestOf::Five => 4.125,
            },
            questions_a_game: match settings.size {
                Size::Four => 12,
                Size::Five => 18,
                Size::Seven => 33,
            },
            seconds_a_question: Estimate::SECONDS_AROUND_AN_ANSWER + thinking,
        }
    }

    /// A round waits for its slowest table at each question, and for its slowest board in the end.
    pub fn of_rounds(settings: &Settings, teams: usize, rounds: usize) -> Estimate {
        let alone = Estimate::of(&Settings { best_of: BestOf::One, ..settings.clone() }, rounds);
        let doublings = ((teams / 2).max(1) as f64).log2();
        let slowest =
            f64::from(alone.questions_a_game) * (1.0 + Estimate::LONGER_A_DOUBLING * doublings);
        Estimate {
            questions_a_game: slowest.round() as u32,
            seconds_a_question: Estimate::SECONDS_AROUND_AN_ANSWER + clock(settings),
            ..alone
        }
    }

    pub fn questions(&self) -> usize {
        (self.games() * f64::from(self.questions_a_game)).round() as usize
    }

    /// To the nearest five.
    pub fn minutes(&self) -> usize {
        let matches = self.matches as f64;
        let minutes = self.questions() as f64 * f64::from(self.seconds_a_question) / 60.0
            + (self.games() - matches) * Estimate::MINUTES_BETWEEN_GAMES
            + (matches - 1.0) * Estimate::MINUTES_BETWEEN_MATCHES;
        5 * (minutes / 5.0).round().max(1.0) as usize
    }

    fn games(&self) -> f64 {
        self.matches as f64 * self.games_a_match
    }
}

fn clock(settings: &Settings) -> u32 {
    match u32::from(settings.seconds.count()) {
        0 => Estimate::LONGEST_THINK,
        seconds => seconds.min(Estimate::LONGEST_THINK),
    }
}
